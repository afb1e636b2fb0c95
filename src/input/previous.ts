import { groupBy } from "../model/collections";
import type { Stack } from "../model/stack";
import { stackNameOf } from "../model/urn";
import type { Reading } from "./reading";

/** By the URNs, which for manifests are alike wherever the files lie. An empty state has none. */
function identityOf({ resources, previous }: Stack): string | undefined {
  const first = resources[0] ?? previous?.resources[0];
  return first && stackNameOf(first.urn);
}

const keyOf = (stack: Stack): string => identityOf(stack) ?? stack.name;

/** Finds a stack's own among earlier states. An empty state that no backend names pairs only where there is no choice. */
export function previousFinder(earlier: Stack[], isOnlyStack: boolean): (stack: Stack) => Stack | undefined {
  const byKey = groupBy(earlier, keyOf);
  const only = earlier.length === 1 ? earlier[0] : undefined;
  return (stack) =>
    only && (!identityOf(only) || (isOnlyStack && !identityOf(stack))) ? only : byKey.get(keyOf(stack))?.[0];
}

/** Gives a stack its earlier state, which also supplies what a partial preview leaves out. */
export function withPrevious(reading: Reading, previous: Stack): Reading {
  const { stack, failure } = reading;
  const { deleted } = stack;
  if (!deleted || previous.resources.length === 0) return { ...reading, stack: { previous, ...stack } };
  const inSteps = new Set(stack.resources.map(({ urn }) => urn));
  const untouched = previous.resources.filter(({ urn }) => !inSteps.has(urn) && !deleted.has(urn));
  const resources = [...stack.resources, ...untouched];
  return {
    ...reading,
    notes: [],
    stack: { ...stack, resources, previous, incomplete: failure ? "outside" : undefined },
  };
}
