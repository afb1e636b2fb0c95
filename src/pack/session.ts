import type { ResourceValidationArgs, StackValidationArgs } from "@pulumi/policy";
import type { Checker } from "../engine/checker";
import { applyEdits } from "../engine/edits";
import type { Evaluation } from "../engine/evaluation";
import type { Outcome, Verdict } from "../engine/outcome";
import type { ApplicableRule } from "../engine/program";
import { addTo, getOrCreate } from "../model/collections";
import { isOpen } from "../model/finding";
import type { Resource, Stack } from "../model/stack";
import type { Fields } from "../model/values";
import type { Rule } from "../rules/library";
import type { Configuration } from "./configuration";
import { Inventory } from "./inventory";
import { asText, type Message, textOf } from "./messages";
import { toEditable, unproxied } from "./sdk-values";

/** A resource that Pulumi has asked about, with what each rule has said of it so far. */
export interface Visit {
  resource: Resource;
  evaluation: Evaluation;
  /** The rules about its type, by id. */
  rules: ReadonlyMap<string, ApplicableRule>;
  messages: Map<Rule, readonly Message[]>;
}

const NO_MESSAGES: readonly Message[] = [];

const isUndetermined = ({ finding }: Verdict): boolean => finding.status === "undetermined";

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
  readonly #deferred = new Map<Rule, Deferred[]>();
  #late: Map<Rule, Message[]> | undefined;

  constructor(
    private readonly checker: Checker,
    private readonly configuration: Configuration,
  ) {
    this.inventory = new Inventory(checker.program);
  }

  visit(stack: Stack): Visit {
    const resource = stack.resources[0] as Resource;
    const rules = resource.withheld ? new Map() : this.checker.program.planFor(resource).rulesById();
    return {
      resource,
      rules,
      evaluation: this.checker.evaluation(stack, this.configuration.settings),
      messages: new Map(),
    };
  }

  #judge(id: string, { resource, rules, evaluation }: Omit<Visit, "messages">): Outcome | undefined {
    const applicable = rules.get(id);
    return applicable && this.configuration.settings.has(id) ? evaluation.judge(resource, applicable) : undefined;
  }

  messagesFor(rule: Rule, visit: Visit): readonly Message[] {
    const { resource, rules, evaluation, messages } = visit;
    if (!rules.has(rule.id)) return NO_MESSAGES;
    return getOrCreate(messages, rule, () => {
      const outcome = this.#judge(rule.id, visit);
      if (!outcome || outcome.verdicts.length + outcome.errors.length === 0) return NO_MESSAGES;
      const certain = this.#mayYetBeExcused(rule, visit)
        ? []
        : outcome.verdicts.filter((verdict) => !isUndetermined(verdict));
      const reported = { ...outcome, verdicts: certain };
      if (reported.verdicts.length < outcome.verdicts.length)
        addTo(this.#deferred, rule, { resource, rules, reported });
      return this.#toMessages(rule, reported, evaluation);
    });
  }

  /** What a rule finds may yet turn out to be another's to report, and be waived or baselined under that name. */
  #mayYetBeExcused({ defersTo = [] }: Rule, visit: Visit): boolean {
    return defersTo.some((id) => this.checker.mayExcuse(id) && this.#judge(id, visit)?.verdicts.some(isUndetermined));
  }

  /** The rules that have something to say of a resource, or that Pulumi has yet to call, so that none can tell. */
  speakersOf(visit: Visit): Rule[] {
    const speakers: Rule[] = [];
    for (const { compiled } of visit.rules.values()) {
      const { rule } = compiled;
      if (!this.configuration.levels.has(rule) || this.messagesFor(rule, visit).length > 0) speakers.push(rule);
    }
    return speakers;
  }

  hasLateMessages(rule: Rule): boolean {
    // A team's pack may copy a policy before it is ever called, and with it the callbacks that it has then.
    if (!this.#late && !this.configuration.levels.has(rule)) return true;
    return (this.#late ?? this.#deferred).has(rule) || this.configuration.lacksOf(rule) !== undefined;
  }

  /** The SDK decodes the whole stack anew for each callback, so the first judges for every rule, and says all that it can. */
  lateMessagesFor(rule: Rule, { resources }: StackValidationArgs): Message[] {
    if (!this.#late) {
      this.#late = new Map();
      const evaluation = this.checker.evaluation(this.inventory.whole(resources), this.configuration.settings);
      for (const [deferredRule, entries] of this.#deferred) {
        for (const message of entries.flatMap((entry) => this.#judgeAgain(deferredRule, entry, evaluation)))
          addTo(this.#late, message.level ? rule : deferredRule, message);
      }
    }
    return [...(this.#late.get(rule) ?? []), ...(this.configuration.lacksOf(rule) ?? [])];
  }

  #judgeAgain(rule: Rule, { reported, ...visit }: Deferred, evaluation: Evaluation): Message[] {
    const { verdicts = [], errors = [] } = this.#judge(rule.id, { ...visit, evaluation }) ?? {};
    const known = new Set(reported.verdicts.map(({ finding }) => finding.fingerprint));
    const news = {
      verdicts: verdicts.filter(({ finding }) => !known.has(finding.fingerprint)),
      errors: errors.slice(reported.errors.length),
    };
    return this.#toMessages(rule, news, evaluation);
  }

  #toMessages(rule: Rule, { verdicts, errors }: Outcome, { view }: Evaluation): Message[] {
    const ruleLevel = this.configuration.levels.get(rule);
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
    const visit = this.visit(this.inventory.toRemediate(args));
    const { verdicts = [] } = this.#judge(rule.id, visit) ?? {};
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
    this.inventory.noteFix(args);
    return args.props;
  }
}
