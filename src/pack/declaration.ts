import type { PolicyConfigSchema } from "@pulumi/policy";
import type { Rule } from "../rules/library";

/** What Pulumi is told of a rule. */
export function declarationOf(rule: Rule) {
  const { id, title, severity, remedy, tags, sources, params } = rule;
  // No defaults: Pulumi would fill them in, and they would then win over the policy file's values.
  const properties = Object.entries(params ?? {}).map(
    ([name, { default: fallback, valid, description = name, ...schema }]) => [
      name,
      {
        ...schema,
        description: fallback === undefined ? description : `${description} (default: ${JSON.stringify(fallback)})`,
      },
    ],
  );
  const configSchema: PolicyConfigSchema | undefined = params && {
    properties: JSON.parse(JSON.stringify(Object.fromEntries(properties))),
  };
  const url = sources?.find((source) => /^https:\S+$/.test(source));
  return {
    name: id,
    displayName: title,
    description: title,
    severity,
    remediationSteps: remedy,
    tags,
    url,
    configSchema,
  };
}
