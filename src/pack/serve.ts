import { tuneOptimiser } from "../files/tuning";
import { UserError } from "../model/errors";
import type { Ruleset } from "../policy/policy";
import { Roster } from "./roster";
import { loadPolicySdk } from "./runner";

/** Starts the pack. Pulumi shows a line on standard error as it is, but an exception with its stack trace. */
export function serve(load: () => { name: string; ruleset: Ruleset }): void {
  const { PolicyPack } = loadPolicySdk();
  tuneOptimiser();
  try {
    const { name, ruleset } = load();
    new PolicyPack(name, {
      description: `Plumbguard, with the policy ${ruleset.policy.name}.`,
      policies: new Roster(ruleset).asWholePack(),
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`plumbguard: ${error.message}`);
    process.exit(1);
  }
}
