import { mapValues } from "../model/collections";
import { type Fields, isFields } from "../model/values";
import { isSecretWrapper, UNKNOWN, wrapSecret } from "../model/wire";

/** The SDK's proxies throw at an unknown and hide secret marks. This is its own way to get beneath them. */
export function unproxied<T>(value: T): T {
  const proxy = value as { __isSpecialProxy?: boolean; __getSpecialProxyTarget: T };
  return proxy.__isSpecialProxy ? unproxied(proxy.__getSpecialProxyTarget) : value;
}

/** By name, since a team's own pack may load another copy of the SDK than ours. */
const isInstanceOf = (name: string, value: object): boolean => value.constructor?.name === name;

function copy(proxied: unknown, ofAsset: (asset: object) => unknown): unknown {
  if (typeof proxied !== "object" || proxied === null) return proxied;
  const value = unproxied(proxied);
  if (Array.isArray(value)) return value.map((element) => copy(element, ofAsset));
  if (isFields(value)) return mapValues(value, (member) => copy(member, ofAsset));
  return isInstanceOf("Secret", value) ? wrapSecret(copy((value as Fields).value, ofAsset)) : ofAsset(value);
}

/** A copy of a callback's properties in wire form. An asset's content is behind a promise, so it counts as unknown. */
export const toWire = (props: object): Fields => copy(props, () => UNKNOWN) as Fields;

/** A copy to edit and hand back, or undefined if it holds an archive, which the SDK fails to write back. */
export function toEditable(props: object): Fields | undefined {
  let hasArchive = false;
  const editable = copy(props, (asset) => {
    hasArchive ||= isInstanceOf("AssetArchive", asset);
    return asset;
  });
  return hasArchive ? undefined : (editable as Fields);
}

function markAsSeen(value: unknown, seen: unknown): unknown {
  if (isSecretWrapper(seen)) return wrapSecret(value);
  if (Array.isArray(value) && Array.isArray(seen))
    return value.map((element, index) => markAsSeen(element, seen[index]));
  if (isFields(value) && isFields(seen)) return withMarks(value, seen);
  return Object.is(value, seen) ? value : wrapSecret(value);
}

/** Puts back the secret marks that were seen earlier. What another policy's remediation has put in since may be secret too. */
export const withMarks = (inputs: Fields, marked: Fields): Fields =>
  mapValues(inputs, (value, key) => markAsSeen(value, marked[key]));

/** For properties that never come with marks. */
export const allSecret = (props: object): Fields => mapValues(toWire(props), wrapSecret);
