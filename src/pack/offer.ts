import type { ResourceValidation, ResourceValidationPolicy, StackValidation } from "@pulumi/policy";

/** The SDK decodes the resource, or the whole stack, anew for every callback. So a policy has one only while it has something to say. */
export interface Offer {
  resource(): ResourceValidation | undefined;
  stack(): StackValidation | undefined;
}

const OFFER = Symbol("offer");
/** With nothing at all in its place, the SDK would report the policy as not applicable. */
const NO_CALLBACKS: ResourceValidation[] = [];

/** The SDK reads these several times per policy and resource. Shared getters give all policies one shape, which is quick. */
const CALLBACKS: PropertyDescriptorMap = {
  validateResource: {
    enumerable: true,
    get(this: { [OFFER]: Offer }) {
      return this[OFFER].resource() ?? NO_CALLBACKS;
    },
  },
  validateStack: {
    enumerable: true,
    get(this: { [OFFER]: Offer }) {
      return this[OFFER].stack();
    },
  },
};

export const withOffer = (policy: ResourceValidationPolicy, offer: Offer): ResourceValidationPolicy =>
  Object.defineProperties(policy, { ...CALLBACKS, [OFFER]: { value: offer } });
