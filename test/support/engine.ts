import { join } from "node:path";
import { Checker } from "../../src/engine/checker";
import { maskedValueOf } from "../../src/engine/inspect";
import { folderWith } from "./cli";
import { evaluate, loadRuleset, readStack } from "./library";
import { exportOf } from "./stacks";

export const WIDGET = "acme:index:Widget";
export const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

export const widget = (name, inputs, state = {}) => ({ type: WIDGET, name, inputs, ...state });
export const ruleOf = (rest) => ({ id: "acme-rule", title: "Widgets are sound", resources: [WIDGET], ...rest });

/** A ruleset in which only these rules of the user's own run. */
export function rulesetOf(rules, policy = {}, files = {}) {
  const ruleFiles = Object.fromEntries(rules.map((rule) => [`rules/${rule.id}.yaml`, rule]));
  const folder = folderWith({ ...ruleFiles, ...files, "plumbguard.yaml": { include: ["rules"], ...policy } });
  return loadRuleset({ policy: join(folder, "plumbguard.yaml"), only: ["acme-*"] });
}

export const resultOf = (rule, resources, policy = {}) =>
  evaluate(readStack(exportOf(resources)), rulesetOf([ruleOf(rule)], policy));

const checker = new Checker(loadRuleset({ policy: "recommended" }));

/** What an expression gives for a widget with these inputs, as `plumbguard eval` would show it. */
export function inspect(expression, inputs = {}) {
  const stack = readStack(exportOf([widget("w", inputs)]));
  return maskedValueOf(checker.evaluation(stack), stack.resources[0], expression);
}
