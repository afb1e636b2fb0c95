import { providerUrnOf } from "../model/stack";
import { providerOf } from "../model/tokens";
import type { Scope } from "./scope";

/**
 * Names repeat across accounts and subscriptions. Of the resources that go by the name that a referrer gives, it means
 * the one that it depends on, or else the one under its own provider. Undefined if that may be one whose name is
 * unknown, or that a partial preview leaves out.
 */
export function meantAmong(
  namesakes: Scope[],
  referrer: Scope,
  edges: () => string[],
  providersOfUnnamed: ReadonlySet<string | undefined>,
): Scope[] | undefined {
  // What is read with `.get()` may be the same thing once more, under whichever provider.
  const hasRivals = namesakes.length > 1 && namesakes.filter(({ resource }) => !resource.external).length > 1;
  const { incomplete } = referrer.view.stack;
  if (!hasRivals && providersOfUnnamed.size === 0 && !incomplete) return namesakes;

  const provider = providerUrnOf(referrer.resource);
  const own = namesakes.filter(({ resource }) => providerUrnOf(resource) === provider);
  if (own.length === namesakes.length) return namesakes;
  const urns = new Set(edges());
  const linked = namesakes.filter(({ resource }) => urns.has(resource.urn));
  const nearest = linked.length > 0 ? linked : own;
  if (nearest.length > 0) return hasRivals ? nearest : namesakes;
  const ownPackage = providerOf(referrer.resource.type);
  const mayBeLeftOut = incomplete && namesakes.some(({ resource }) => providerOf(resource.type) === ownPackage);
  return mayBeLeftOut || providersOfUnnamed.has(provider) ? undefined : namesakes;
}
