import { Normalizer } from "../model/normalize";
import { settle, valueOrThrow } from "../model/settled";
import type { Resource } from "../model/stack";
import { isProviderType } from "../model/tokens";
import type { Unset } from "../model/unset";
import { type Fields, Unknown } from "../model/values";
import { isSecretWrapper, wrapSecret } from "../model/wire";

/** A failure halfway leaves the values half changed, so it is kept, and thrown again. */
function once(resource: Resource, part: "inputs" | "outputs", normalize: (raw: Fields) => Fields): Fields {
  resource.normalized ??= {};
  resource.normalized[part] ??= settle(() => normalize(resource[part] ?? {}));
  return valueOrThrow(resource.normalized[part]);
}

export function inputsOf(resource: Resource, unset: Unset | undefined): Fields {
  if (resource.withheld) throw new Unknown("outside", "inputs", resource.urn);
  return once(resource, "inputs", (inputs) => {
    if (isProviderType(resource.type)) decodeSettings(inputs);
    // An input that is to come back as a secret output is as secret as that output.
    for (const name of resource.additionalSecretOutputs ?? []) {
      if (Object.hasOwn(inputs, name)) inputs[name] = wrapSecret(inputs[name]);
    }
    return new Normalizer(resource.urn, "unknown").fields(inputs, unset);
  });
}

export function outputsOf(resource: Resource, unset: Unset | undefined): Fields {
  return once(resource, "outputs", (outputs) =>
    new Normalizer(resource.urn, "generated", ["outputs"]).fields(outputs, unset),
  );
}

/** The SDKs pass a provider's structured settings, such as `defaultTags`, as JSON text. */
function decodeSettings(settings: Fields): void {
  for (const [name, value] of Object.entries(settings)) {
    if (isSecretWrapper(value)) {
      if (typeof value.plaintext === "string") settings[name] = wrapSecret(decode(decode(value.plaintext, /^/)));
      else if ("value" in value) value.value = decode(value.value);
    } else settings[name] = decode(value);
  }
}

function decode(value: unknown, looksEncoded = /^([[{]|true$|false$)/): unknown {
  if (typeof value !== "string" || !looksEncoded.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
