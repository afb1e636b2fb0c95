import type {
  ResourceRemediation,
  ResourceValidation,
  ResourceValidationPolicy,
  StackValidation,
} from "@pulumi/policy";
import { Checker } from "../engine/checker";
import type { Ruleset } from "../policy/policy";
import type { Rule } from "../rules/library";
import { Configuration } from "./configuration";
import { declarationOf } from "./declaration";
import { type DeclaredLevel, declaredLevel, startingStack } from "./levels";
import { type Message, send } from "./messages";
import { withOffer } from "./offer";
import { Session, type Visit } from "./session";

/** The resources that Pulumi is asking about right now. Requests can interleave, but each ends before the event loop turns. */
class CurrentVisits {
  readonly byUrn = new Map<string, Visit>();
  readonly #speakers = new Set<Rule>();

  add(visit: Visit, speakers: Rule[] = []): Visit {
    if (this.byUrn.size === 0) setImmediate(() => this.#clear());
    this.byUrn.set(visit.resource.urn, visit);
    for (const rule of speakers) this.#speakers.add(rule);
    return visit;
  }

  isSilent(rule: Rule): boolean {
    return this.byUrn.size > 0 && !this.#speakers.has(rule);
  }

  #clear(): void {
    this.byUrn.clear();
    this.#speakers.clear();
  }
}

/** Every rule as a CrossGuard policy, after one that watches. */
export class Roster {
  readonly #configuration: Configuration;
  readonly #session: Session;
  readonly #policies: Map<Rule, ResourceValidationPolicy>;
  readonly #fixers: ResourceValidationPolicy[];
  readonly #watched = new CurrentVisits();
  /** Configuration can disable the watcher. Each rule is then called for every resource, and notes it in its stead. */
  readonly #unwatched = new CurrentVisits();
  /** The policies that the SDK's newest walk takes after the watcher. Unset, it takes all. */
  #walk: { policies?: ResourceValidationPolicy[] } = {};
  /** Only by being called does a rule learn its configuration, so all are called for the first resource. */
  #hasCalledAll = false;

  constructor(ruleset: Ruleset) {
    const stack = startingStack();
    // A rule can defer only to one that Pulumi has already shown to be enabled.
    const rules = ruleset.library.rules
      .toSorted((a, b) => Number(Boolean(a.defersTo)) - Number(Boolean(b.defersTo)))
      .map((rule) => ({ rule, declared: declaredLevel(rule, ruleset.policy, stack) }));
    const disabled = rules.filter(({ declared }) => declared.level === "disabled");
    this.#configuration = new Configuration(ruleset.policy, disabled.length);
    this.#session = new Session(new Checker(ruleset), this.#configuration);
    this.#policies = new Map(rules.map(({ rule, declared }) => [rule, this.#policyOf(rule, declared)]));
    this.#fixers = [...this.#policies.values()].filter((policy) => policy.remediateResource);
  }

  all(): ResourceValidationPolicy[] {
    return [this.#watcher, ...this.#policies.values()];
  }

  /** For a pack with no other policies. The SDK walks this list twice per resource, and finds only those that matter. */
  asWholePack(): ResourceValidationPolicy[] {
    return Object.defineProperty(this.all(), Symbol.iterator, { value: () => this.#startWalk() });
  }

  *#startWalk(): Generator<ResourceValidationPolicy> {
    const walk: { policies?: ResourceValidationPolicy[] } = {};
    this.#walk = walk;
    // The SDK calls the watcher at once, if at all, so no other walk can start in between.
    yield this.#watcher;
    yield* walk.policies ?? this.#policies.values();
  }

  readonly #watcher: ResourceValidationPolicy = {
    name: "plumbguard",
    description: "Learns which values are secret, so that messages can leave just those out. It changes nothing.",
    enforcementLevel: "remediate",
    remediateResource: (args) => {
      this.#session.inventory.noteMarks(args);
      this.#walk.policies = this.#fixers;
    },
    validateResource: (args) => {
      const visit = this.#session.visit(this.#session.inventory.add(args));
      const speakers = this.#session.speakersOf(visit);
      this.#watched.add(visit, speakers);
      if (this.#hasCalledAll) this.#walk.policies = speakers.flatMap((rule) => this.#policies.get(rule) ?? []);
      this.#hasCalledAll = true;
    },
  };

  #policyOf(rule: Rule, declared: DeclaredLevel): ResourceValidationPolicy {
    const [session, watched, unwatched] = [this.#session, this.#watched, this.#unwatched];
    let faults: Message[] | undefined;
    const validateResource: ResourceValidation = (args, report) => {
      faults ??= this.#configuration.add(rule, declared, args);
      const visit =
        watched.byUrn.get(args.urn) ??
        unwatched.byUrn.get(args.urn) ??
        unwatched.add(session.visit(session.inventory.add(args)));
      for (const message of [...faults.splice(0), ...session.messagesFor(rule, visit)]) send(report, message);
    };
    const validateStack: StackValidation = (args, report) => {
      for (const message of session.lateMessagesFor(rule, args)) send(report, message);
    };
    const remediateResource: ResourceRemediation = (args) => {
      faults ??= this.#configuration.add(rule, declared, args);
      return session.remediate(rule, args);
    };
    const policy = {
      ...declarationOf(rule),
      enforcementLevel: declared.level,
      remediateResource: rule.checks.some(({ fix }) => fix) ? remediateResource : undefined,
    };
    return withOffer(policy, {
      resource: () => (faults?.length === 0 && watched.isSilent(rule) ? undefined : validateResource),
      stack: () => (session.hasLateMessages(rule) ? validateStack : undefined),
    });
  }
}

/** The policies for a pack that has others too. Keep them together and in this order. */
export const policiesOf = (ruleset: Ruleset): ResourceValidationPolicy[] => new Roster(ruleset).all();
