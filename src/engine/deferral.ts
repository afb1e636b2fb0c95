import type { RuleSettings } from "../policy/settings";
import type { Rule } from "../rules/library";
import { placeFor } from "./describe";
import { judge, type Miss, type Violation } from "./judge";
import { levelOf } from "./outcome";
import type { Scope } from "./scope";

/** A pack judges every rule as mandatory, since only Pulumi knows its level. The policy's is then its best guess. */
export type JudgedSettings = RuleSettings & { presumedLevel?: RuleSettings["level"] };

const pathOf = ({ check, frame }: Violation) => placeFor(check, frame).path.join();

/**
 * Leaves out the violations that a rule in `defersTo` reports at the same path, and at least as gravely. That rule is
 * judged anew here, since a pack or a precedent may not have run it.
 */
export function undeferred(
  rule: Rule,
  misses: Miss[],
  scope: Scope,
  enabled: ReadonlyMap<string, JudgedSettings>,
): Miss[] {
  if (!rule.defersTo) return misses;
  const blocks = (id: string, miss: Miss) => {
    const settings = enabled.get(id) as JudgedSettings;
    return levelOf(miss, { ...settings, level: settings.presumedLevel ?? settings.level }) === "mandatory";
  };
  const taken = new Map<string, boolean>();
  for (const id of rule.defersTo) {
    const other = enabled.has(id) ? scope.plan.rulesById().get(id) : undefined;
    // Nothing hints at the level of a rule that only Pulumi's configuration has switched on.
    const mayOnlyAdvise = enabled.get(id)?.presumedLevel === "disabled";
    for (const miss of (other && judge(other, scope)) ?? []) {
      if (miss.kind !== "violation") continue;
      const path = pathOf(miss);
      taken.set(path, taken.get(path) || (!mayOnlyAdvise && blocks(id, miss)));
    }
  }
  return misses.filter((miss) => {
    const otherBlocks = miss.kind === "violation" ? taken.get(pathOf(miss)) : undefined;
    return otherBlocks === undefined || (!otherBlocks && blocks(rule.id, miss));
  });
}
