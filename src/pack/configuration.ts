import type { ResourceValidationArgs } from "@pulumi/policy";
import type { JudgedSettings } from "../engine/deferral";
import { stackNameOf } from "../model/urn";
import type { Fields } from "../model/values";
import type { Policy } from "../policy/policy";
import { groupsFor, settingsOf } from "../policy/settings";
import type { Rule } from "../rules/library";
import { missingParams, paramProblems } from "../rules/params";
import type { DeclaredLevel } from "./levels";
import { asText, type Message } from "./messages";

/** The policy file with Pulumi's configuration over it, which a pack learns one rule at a time, by being called. */
export class Configuration {
  /** The rules that Pulumi has called, and so has enabled. Their levels are left to Pulumi, which does not tell them. */
  readonly settings = new Map<string, JudgedSettings>();
  /** For each rule that was called, its level for this stack if that is not the one that Pulumi was told at the start. */
  readonly levels = new Map<Rule, Message["level"]>();
  /** How many rules the configuration has switched on, and what to say of those that it gave no params. */
  #switchedOn = 0;
  readonly #withoutParams = new Map<Rule, Message[]>();

  constructor(
    private readonly policy: Policy,
    /** How many rules are disabled unless the configuration says otherwise. */
    private readonly disabled: number,
  ) {}

  /** Takes in a rule's params from Pulumi's configuration, which wins over the policy file. Gives what is wrong with them. */
  add(rule: Rule, declared: DeclaredLevel, { urn, getConfig }: ResourceValidationArgs): Message[] {
    const inFile = settingsOf(rule, this.policy, groupsFor(this.policy, stackNameOf(urn)));
    const given = getConfig<Fields>();
    const params = { ...inFile.params, ...given };
    const problems = paramProblems(rule, given).map(({ message }) => message);
    const missing = missingParams(rule, params);
    const faultOf = (problem: string): Message => ({
      rule,
      text: asText(problem),
      urn,
      level: "mandatory",
      isBrief: true,
    });
    if (declared.level === "disabled") this.#switchedOn++;
    if (problems.length === 0 && missing.length > 0) {
      const lack = `${rule.id} lacks the param ${missing.join(" and ")}.`;
      if (inFile.level !== "disabled" || Object.keys(given).length > 0) problems.push(lack);
      else if (declared.level === "disabled") this.#withoutParams.set(rule, [faultOf(lack)]);
    }

    const isOff = inFile.level === "disabled" && declared.level !== "disabled";
    if (!isOff && problems.length + missing.length === 0)
      this.settings.set(rule.id, { ...inFile, level: "mandatory", presumedLevel: inFile.level, params });
    const isAsDeclared = inFile.level === declared.level && !declared.isProvisional;
    this.levels.set(rule, isAsDeclared ? undefined : inFile.level === "advisory" ? "advisory" : "mandatory");
    return problems.map(faultOf);
  }

  /** Pulumi's "all" also switches on rules that nobody meant to give params. Only their number tells it from naming one. */
  lacksOf(rule: Rule): Message[] | undefined {
    return this.#switchedOn * 2 > this.disabled ? undefined : this.#withoutParams.get(rule);
  }
}
