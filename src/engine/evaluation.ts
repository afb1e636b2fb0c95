import { Expression } from "../cel/compile";
import { budget } from "../cel/frame";
import { toMasked } from "../cel/plain";
import { getOrCreate } from "../model/collections";
import { UserError } from "../model/errors";
import { LIMITS } from "../model/limits";
import type { Resource, Stack } from "../model/stack";
import { type Fields, reading } from "../model/values";
import type { RuleSettings, Settings } from "../policy/settings";
import type { Rule } from "../rules/library";
import { describeError, placeFor } from "./describe";
import { judge, type Miss, type Violation } from "./judge";
import { levelOf, type Outcome, record } from "./outcome";
import { Precedent } from "./precedent";
import type { ApplicableRule, Program, TypePlan } from "./program";
import type { Scope } from "./scope";
import { StackView } from "./stack-view";
import { VariableNames } from "./variables";

/** A pack judges every rule as mandatory, since only Pulumi knows its level. The policy's is then its best guess. */
export type JudgedSettings = RuleSettings & { presumedLevel?: RuleSettings["level"] };

/** The judging of one stack. It does no I/O, and knows no cloud. */
export class Evaluation {
  readonly view: StackView;
  readonly #params = new Map<Rule, Fields>();

  constructor(
    stack: Stack,
    program: Program,
    private readonly settings: Settings,
    now: Date,
  ) {
    this.view = new StackView(
      stack,
      program,
      (rule) => getOrCreate(this.#params, rule, () => this.#celParams(rule)),
      now,
    );
  }

  #celParams(rule: Rule): Fields {
    const given = Object.entries(this.settings.get(rule.id)?.params ?? {});
    return Object.fromEntries(
      given.map(([name, value]) => [name, rule.params?.[name]?.type === "integer" ? BigInt(value as number) : value]),
    );
  }

  #enabledRules(plan: TypePlan): ApplicableRule[] {
    return plan.rules().filter(({ compiled }) => this.settings.has(compiled.rule.id));
  }

  /** Every enabled rule on every resource, and on those that the change deletes. */
  judgeAll(): Outcome {
    const outcome: Outcome = { verdicts: [], errors: [] };
    const { view } = this;
    for (const [plan, resources] of view.byPlan()) {
      // Change rules are skipped for a resource that has no earlier state, so it is no precedent for one that has.
      const [forNew, forKept] = this.#precedentsOf(plan);
      if (forNew.rules.length === 0) continue;
      for (const resource of resources) {
        if (resource.external) continue;
        const scope = view.open(resource, plan);
        this.#judge(scope, (view.previous?.has(resource.urn) ? forKept : forNew).rulesFor(scope), outcome);
      }
    }
    for (const resource of view.previous?.stack.resources ?? []) {
      if (resource.external || resource.retainOnDelete || view.has(resource.urn)) continue;
      const scope = (view.previous as StackView).open(resource);
      this.#judge(scope, this.#precedentsOf(scope.plan)[0].rules, outcome);
    }
    return outcome;
  }

  /** They hold for as long as the params do, so they serve every stack with these settings. */
  #precedentsOf(plan: TypePlan): [Precedent, Precedent] {
    const byPlan = getOrCreate(precedents, this.settings, () => new Map());
    return getOrCreate(byPlan, plan, () => {
      const rules = this.#enabledRules(plan);
      return [new Precedent(rules), new Precedent(rules)];
    });
  }

  /** One rule on one resource. */
  judge(resource: Resource, rule: ApplicableRule): Outcome {
    return this.#judge(this.view.open(resource), [rule], { verdicts: [], errors: [] });
  }

  #judge(scope: Scope, rules: ApplicableRule[], outcome: Outcome): Outcome {
    for (const applicable of rules) {
      const misses = judge(applicable, scope);
      if (!misses) continue;
      const { rule } = applicable.compiled;
      record(outcome, rule, this.settings.get(rule.id) as RuleSettings, this.#undeferred(rule, misses, scope), scope);
    }
    return outcome;
  }

  /** What an expression gives for a resource, as plain data with secrets masked. */
  inspect(resource: Resource, source: string): unknown {
    const expression = getOrCreate(inspections, source, () => new Expression(source, new VariableNames(false)));
    budget.steps = LIMITS.steps;
    reading.secret = false;
    try {
      return toMasked(() => expression.run(this.view.open(resource).frame));
    } catch (error) {
      throw new UserError(describeError(error, reading.secret));
    }
  }

  /** Leaves out the violations that another rule reports at the same path, and at least as gravely. */
  #undeferred(rule: Rule, misses: Miss[], scope: Scope): Miss[] {
    const { defersTo } = rule;
    if (!defersTo) return misses;
    const pathOf = ({ check, frame }: Violation) => placeFor(check, frame).path.join();
    const blocks = ({ id }: Rule, miss: Miss) => {
      const settings = this.settings.get(id) as JudgedSettings;
      return levelOf(miss, { ...settings, level: settings.presumedLevel ?? settings.level }) === "mandatory";
    };
    const taken = new Map<string, boolean>();
    for (const other of this.#enabledRules(scope.plan)) {
      if (!defersTo.includes(other.compiled.rule.id)) continue;
      for (const miss of judge(other, scope) ?? []) {
        if (miss.kind !== "violation") continue;
        const path = pathOf(miss);
        taken.set(path, taken.get(path) || blocks(other.compiled.rule, miss));
      }
    }
    return misses.filter((miss) => {
      const otherBlocks = miss.kind === "violation" ? taken.get(pathOf(miss)) : undefined;
      return otherBlocks === undefined || (!otherBlocks && blocks(rule, miss));
    });
  }
}

const precedents = new WeakMap<Settings, Map<TypePlan, [Precedent, Precedent]>>();
const inspections = new Map<string, Expression>();
