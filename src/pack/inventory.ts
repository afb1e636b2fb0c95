import type { PolicyResource, ResourceValidationArgs } from "@pulumi/policy";
import type { Program } from "../engine/program";
import { getOrCreate } from "../model/collections";
import type { Resource, Stack } from "../model/stack";
import { isProviderType, providerOf } from "../model/tokens";
import { stackNameOf } from "../model/urn";
import type { Fields } from "../model/values";
import { isUnknownSentinel } from "../model/wire";
import { allSecret, toWire, unproxied, withMarks } from "./sdk-values";

function resourceOf({ urn, type, opts, provider }: PolicyResource | ResourceValidationArgs, inputs: Fields): Resource {
  const { protect, ignoreChanges, additionalSecretOutputs } = opts;
  return {
    urn,
    type,
    custom: provider !== undefined || isProviderType(type),
    provider: provider && `${provider.urn}::`,
    inputs,
    protect,
    ignoreChanges,
    additionalSecretOutputs,
    pending: true,
  };
}

/**
 * What the pack has been shown of the stack. Pulumi gives inputs, secret marks and the dependency graph to three
 * different callbacks, so it takes all three to see a resource as the CLI does.
 */
export class Inventory {
  readonly #marked = new Map<string, Fields>();
  readonly #resources = new Map<string, Resource>();
  #unmarked = false;
  /** The providers that add `__defaults` to whatever inputs they check. */
  readonly #bridged = new Set<string>();
  #isTargeted = false;

  constructor(private readonly program: Program) {}

  /** Only a remediation sees which values are secret. */
  noteMarks({ urn, type, props }: ResourceValidationArgs): void {
    this.#marked.set(urn, toWire(props));
    if (Object.hasOwn(unproxied(props), "__defaults")) this.#bridged.add(providerOf(type));
  }

  noteFix(args: ResourceValidationArgs): void {
    if (this.#marked.has(args.urn)) this.noteMarks(args);
  }

  /** Pulumi does not say what `--target` leaves out, but a new resource then comes with no inputs at all. */
  #isWithheld(resource: Resource, inputs: Fields): boolean {
    if (Object.keys(inputs).length > 0) return false;
    this.#isTargeted ||= this.program.planFor(resource).needsInputs() || this.#bridged.has(providerOf(resource.type));
    return this.#isTargeted;
  }

  /** The resource in a stack of its own, with its provider. */
  add(args: ResourceValidationArgs): Stack {
    const marked = this.#marked.get(args.urn);
    this.#unmarked ||= !marked;
    const inputs = toWire(args.props);
    const stack = this.#alone(args, marked ? withMarks(inputs, marked) : inputs, this.#unmarked);
    this.#marked.delete(args.urn);
    this.#resources.set(args.urn, stack.resources[0] as Resource);
    return stack;
  }

  /** The same for a remediation, which sees the marks for itself. */
  toRemediate(args: ResourceValidationArgs): Stack {
    return this.#alone(args, toWire(args.props), false);
  }

  #alone(args: ResourceValidationArgs, inputs: Fields, unmarked: boolean): Stack {
    const { urn, provider } = args;
    const resource = resourceOf(args, inputs);
    const stack = { name: stackNameOf(urn), incomplete: "later", unmarked } as const;
    if (!provider) return { ...stack, resources: [resource] };
    resource.withheld = this.#isWithheld(resource, this.#marked.get(urn) ?? inputs);
    const settings = (this.#unmarked ? undefined : this.#resources.get(provider.urn)) ?? {
      urn: provider.urn,
      type: provider.type,
      custom: true,
      inputs: allSecret(provider.props),
    };
    return { ...stack, resources: [resource, settings] };
  }

  /** Every resource, now with its edges and outputs. */
  whole(graph: PolicyResource[]): Stack {
    const isPreview = process.env.PULUMI_NODEJS_DRY_RUN === "true";
    for (const node of graph) {
      const { urn, props, propertyDependencies } = node;
      // Pulumi may import a resource without asking about it first.
      const resource = getOrCreate(this.#resources, urn, () => ({ ...resourceOf(node, {}), withheld: true }));
      // A policy is not told the id, but most providers repeat it among the outputs.
      const id = [unproxied(props).id].find(
        (value) => typeof value === "string" && value !== "" && !isUnknownSentinel(value),
      );
      const edges = Object.entries(propertyDependencies).map(([input, targets]) => [
        input,
        targets.map((target) => target.urn),
      ]);
      Object.assign(resource, {
        id,
        outputs: allSecret(props),
        propertyDependencies: Object.fromEntries(edges),
        normalized: { inputs: resource.normalized?.inputs },
        pending: isPreview && id === undefined,
      });
    }
    const resources = [...this.#resources.values()];
    return { name: stackNameOf(resources[0]?.urn ?? ""), resources, unmarked: this.#unmarked };
  }
}
