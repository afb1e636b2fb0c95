import { providerUrnOf } from "../model/stack";
import type { Scope } from "./scope";

/**
 * Names repeat across accounts and subscriptions. Of the resources that go by the name that a referrer gives, it means
 * the one that it depends on, or else the one under its own provider. Undefined if that may be one whose name is unknown.
 */
export function meantAmong(
  namesakes: Scope[],
  referrer: Scope,
  edges: () => string[],
  providersOfUnnamed: ReadonlySet<string | undefined>,
): Scope[] | undefined {
  // What is read with `.get()` may be the same thing once more, under whichever provider.
  const hasRivals = namesakes.length > 1 && namesakes.filter(({ resource }) => !resource.external).length > 1;
  if (!hasRivals && providersOfUnnamed.size === 0) return namesakes;

  const provider = providerUrnOf(referrer.resource);
  const own = namesakes.filter(({ resource }) => providerUrnOf(resource) === provider);
  if (own.length === namesakes.length) return namesakes;
  const urns = new Set(edges());
  const linked = namesakes.filter(({ resource }) => urns.has(resource.urn));
  const nearest = linked.length > 0 ? linked : own;
  if (nearest.length > 0) return hasRivals ? nearest : namesakes;
  return providersOfUnnamed.has(provider) ? undefined : namesakes;
}
