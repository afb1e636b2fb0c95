import type { ResourceValidationArgs, StackValidationArgs } from "@pulumi/policy";
import type { Checker } from "../engine/checker";
import type { JudgedSettings } from "../engine/deferral";
import { applyEdits } from "../engine/edits";
import type { Evaluation } from "../engine/evaluation";
import type { Outcome } from "../engine/outcome";
import type { ApplicableRule } from "../engine/program";
import { addTo, getOrCreate } from "../model/collections";
import { isOpen } from "../model/finding";
import type { Resource, Stack } from "../model/stack";
import { stackNameOf } from "../model/urn";
import type { Fields } from "../model/values";
import { groupsFor, settingsOf } from "../policy/settings";
import type { Rule } from "../rules/library";
import { missingParams, paramProblems } from "../rules/params";
import { Inventory } from "./inventory";
import type { DeclaredLevel } from "./levels";
import { asText, type Message, textOf } from "./messages";
import { toEditable, toWire, unproxied } from "./sdk-values";

/** A resource that Pulumi has asked about, with what each rule has said of it so far. */
export interface Visit {
  resource: Resource;
  evaluation: Evaluation;
  /** The rules about its type, by id. */
  rules: ReadonlyMap<string, ApplicableRule>;
  messages: Map<Rule, readonly Message[]>;
}

const NO_MESSAGES: readonly Message[] = [];

interface Deferred extends Pick<Visit, "resource" | "rules"> {
  /** What was decided, and so reported, before the rest of the stack was known. */
  reported: Outcome;
}

/**
 * One run of Pulumi. Each resource is judged as it comes, so that a fault stops it being created. Whatever is
 * undetermined then is judged again once the whole stack is known.
 */
export class Session {
  readonly inventory: Inventory;
  /** The rules that Pulumi has called, and so has enabled. Their levels are left to Pulumi, which does not tell them. */
  readonly #settings = new Map<string, JudgedSettings>();
  /** Where a rule's level for this stack is not the one that Pulumi was told at the start. */
  readonly #levels = new Map<Rule, Message["level"]>();
  readonly #deferred = new Map<Rule, Deferred[]>();
  #late: Map<Rule, Message[]> | undefined;

  /** How many rules the configuration has switched on, and what to say of those that it gave no params. */
  #switchedOn = 0;
  readonly #withoutParams = new Map<Rule, Message[]>();

  constructor(
    private readonly checker: Checker,
    /** How many rules are disabled unless the configuration says otherwise. */
    private readonly disabled: number,
  ) {
    this.inventory = new Inventory(checker.program);
  }

  /** Takes in a rule's params from Pulumi's configuration, which wins over the policy file. Gives what is wrong with them. */
  configure(rule: Rule, declared: DeclaredLevel, { urn, getConfig }: ResourceValidationArgs): Message[] {
    const { policy } = this.checker.ruleset;
    const inFile = settingsOf(rule, policy, groupsFor(policy, stackNameOf(urn)));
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
      this.#settings.set(rule.id, { ...inFile, level: "mandatory", presumedLevel: inFile.level, params });
    const isAsDeclared = inFile.level === declared.level && !declared.isProvisional;
    this.#levels.set(rule, isAsDeclared ? undefined : inFile.level === "advisory" ? "advisory" : "mandatory");
    return problems.map(faultOf);
  }

  /** Pulumi's "all" also switches on rules that nobody meant to give params. Only their number tells it from naming one. */
  #lacksOf(rule: Rule): Message[] | undefined {
    return this.#switchedOn * 2 > this.disabled ? undefined : this.#withoutParams.get(rule);
  }

  visit(stack: Stack): Visit {
    const resource = stack.resources[0] as Resource;
    const rules = resource.withheld ? new Map() : this.checker.program.planFor(resource).rulesById();
    return { resource, rules, evaluation: this.checker.evaluation(stack, this.#settings), messages: new Map() };
  }

  #judge(rule: Rule, { resource, rules, evaluation }: Omit<Visit, "messages">): Outcome | undefined {
    const applicable = rules.get(rule.id);
    return applicable && this.#settings.has(rule.id) ? evaluation.judge(resource, applicable) : undefined;
  }

  messagesFor(rule: Rule, visit: Visit): readonly Message[] {
    const { resource, rules, evaluation, messages } = visit;
    if (!rules.has(rule.id)) return NO_MESSAGES;
    return getOrCreate(messages, rule, () => {
      const outcome = this.#judge(rule, visit);
      if (!outcome || outcome.verdicts.length + outcome.errors.length === 0) return NO_MESSAGES;
      const reported = {
        ...outcome,
        verdicts: outcome.verdicts.filter(({ finding }) => finding.status === "violation"),
      };
      if (reported.verdicts.length < outcome.verdicts.length)
        addTo(this.#deferred, rule, { resource, rules, reported });
      return this.#toMessages(rule, reported, evaluation);
    });
  }

  /** The rules that have something to say of a resource, or that Pulumi has yet to call, so that none can tell. */
  speakersOf(visit: Visit): Rule[] {
    const speakers: Rule[] = [];
    for (const { compiled } of visit.rules.values()) {
      const { rule } = compiled;
      if (!this.#levels.has(rule) || this.messagesFor(rule, visit).length > 0) speakers.push(rule);
    }
    return speakers;
  }

  hasLateMessages(rule: Rule): boolean {
    return (this.#late ?? this.#deferred).has(rule) || this.#lacksOf(rule) !== undefined;
  }

  /** The SDK decodes the whole stack anew for each callback, so the first judges for every rule, and says all that it can. */
  lateMessagesFor(rule: Rule, { resources }: StackValidationArgs): Message[] {
    if (!this.#late) {
      this.#late = new Map();
      const evaluation = this.checker.evaluation(this.inventory.whole(resources), this.#settings);
      for (const [deferredRule, entries] of this.#deferred) {
        for (const message of entries.flatMap((entry) => this.#judgeAgain(deferredRule, entry, evaluation)))
          addTo(this.#late, message.level ? rule : deferredRule, message);
      }
    }
    return [...(this.#late.get(rule) ?? []), ...(this.#lacksOf(rule) ?? [])];
  }

  #judgeAgain(rule: Rule, { reported, ...visit }: Deferred, evaluation: Evaluation): Message[] {
    const { verdicts = [], errors = [] } = this.#judge(rule, { ...visit, evaluation }) ?? {};
    const known = new Set(reported.verdicts.map(({ finding }) => finding.fingerprint));
    const news = {
      verdicts: verdicts.filter(({ finding }) => !known.has(finding.fingerprint)),
      errors: errors.slice(reported.errors.length),
    };
    return this.#toMessages(rule, news, evaluation);
  }

  #toMessages(rule: Rule, { verdicts, errors }: Outcome, { view }: Evaluation): Message[] {
    const ruleLevel = this.#levels.get(rule);
    const findings = this.checker.excuse(verdicts.map(({ finding }) => finding));
    return [
      ...errors.map(({ message, urn = "" }): Message => ({ rule, text: asText(message), urn, level: ruleLevel })),
      ...findings
        .filter(({ status }) => status === "violation" || status === "undetermined")
        .map((finding): Message => {
          const counts = finding.level === "mandatory" && isOpen(finding, this.checker.ruleset.policy.undetermined);
          const isBrief = finding.status === "undetermined";
          return {
            rule,
            text: textOf(finding, rule, !view.unmarked),
            urn: finding.urn,
            level: counts ? ruleLevel : "advisory",
            isBrief,
          };
        }),
    ];
  }

  /** Makes a rule's safe fixes. The inputs are changed in place, since a copy would lose its secret marks. */
  remediate(rule: Rule, args: ResourceValidationArgs): Fields | undefined {
    const visit = this.visit(this.inventory.alone(args, toWire(args.props)));
    const { verdicts = [] } = this.#judge(rule, visit) ?? {};
    this.checker.excuse(verdicts.map(({ finding }) => finding));
    const edits = verdicts.flatMap(({ finding, edit }) => (finding.status === "violation" && edit ? edit : []));
    const edited = edits.length > 0 && toEditable(args.props);
    if (!edited) return undefined;

    applyEdits(edited, edits);
    const inputs = unproxied(args.props);
    for (const name of edits.map(({ path }) => String(path[0]))) {
      if (Object.hasOwn(edited, name)) inputs[name] = edited[name];
      else delete inputs[name];
    }
    this.inventory.noteMarks(args);
    return args.props;
  }
}
