import { celEnvironment } from "../../cel/environment";
import { constantOf } from "../../cel/nodes/collections";
import { linearMatcher, nativeMatcher } from "../../cel/nodes/regex";
import { callFormOf, ownNames } from "../../cel/own-forms";
import { callOf, childrenOf, type Node, type NodeOf } from "../../cel/syntax";
import { groupBy, lazy } from "../../model/collections";
import { messageOf } from "../../model/errors";
import { didYouMean } from "../../model/text";
import { celEquivalent } from "./advice";
import type { Surroundings } from "./infer";
import * as shapes from "./shape";
import { ANY, present, type Shape, union } from "./shape";

type Call = NodeOf<"call" | "rcall">;

const overloads = lazy(() => groupBy(celEnvironment().environment.getDefinitions().functions, ({ name }) => name));

const functionNames = lazy(() => new Set([...overloads().keys(), ...ownNames()]));

export function checkFunctionName(node: Call, { error }: Surroundings): void {
  const [name] = node.args;
  if (functionNames().has(name)) return;
  const offset = node.op === "call" ? node.start : node.input.indexOf(name, node.args[1].end);
  error(`There is no function "${name}".${celEquivalent(name) || didYouMean(name, [...functionNames()])}`, offset);
}

export function checkPattern(pattern: Node, { error, strict }: Surroundings): void {
  if (pattern.op !== "value") return;
  try {
    linearMatcher(String(pattern.args));
    if (strict) nativeMatcher(String(pattern.args));
  } catch (failure) {
    error(`This is not a valid RE2 regular expression: ${messageOf(failure)}`, pattern.start);
  }
}

/** Calls that pass their operands' properties on, so that what follows them is checked too. */
const PASSED_ON: Record<string, (first: Shape, second: Shape) => Shape> = {
  ".orValue/1": (optional, fallback) => union([present(optional), fallback]),
  ".or/1": (optional, other) => union([present(optional), other]),
  ".value/0": present,
  ".of/1": (_optional, value) => union([value, shapes.NONE]),
  ".none/0": () => shapes.NONE,
  "dyn/1": (value) => value,
  ".unwrapOpt/0": (list) => shapes.listOf(present(shapes.elementOf(list))),
  ".distinct/0": (list) => list,
  ".slice/2": (list) => list,
  ".flatten/0": (list) =>
    shapes.listOf(union(shapes.elementOf(list).map((form) => (form.kind === "list" ? form.element() : [form])))),
  ".hasValue/0": () => shapes.BOOL,
};

export function resultOf(node: Call, operands: Shape[], { error }: Surroundings): Shape {
  const [first = ANY, second = ANY] = operands;
  const passOn = PASSED_ON[callOf(node) as string];
  if (passOn) return passOn(first, second);
  const declared = callFormOf(node)?.result;
  if (declared) return shapes.shapeNamed(declared);

  const [name] = node.args;
  if (name === "size" && first.some((form) => "lookup" in form))
    error("What groupBy() and toSet() give has no size. To count values, use size(list.distinct()).", node.start);
  const candidates = (overloads().get(name) ?? []).flatMap(({ receiverType, params, returnType }) => {
    const types = [...(receiverType ? [receiverType] : []), ...params.map(({ type }) => type)];
    return Boolean(receiverType) === (node.op === "rcall") && types.length === operands.length
      ? [{ types, returnType }]
      : [];
  });
  if (candidates.length === 0) return ANY;
  for (const [index, operand] of operands.entries()) {
    const wanted = union(candidates.map(({ types }) => shapes.shapeNamed(types[index] ?? "dyn")));
    const kinds = wanted.flatMap(({ kind }) => (kind === "map" ? [kind, "object" as const] : [kind]));
    const { start } = childrenOf(node)[index] as Node;
    if (shapes.isOptional(operand)) error(`${name}() takes no optional. End this with .orValue(…).`, start);
    else if (!wanted.some(shapes.isOpen) && !shapes.mayBe(operand, ...kinds)) {
      error(`${name}() needs ${shapes.describe(wanted)} here, but this is ${shapes.describe(operand)}.`, start);
    }
  }
  if (name === "toSet") return shapes.lookupOf(ANY);
  return union(candidates.map(({ returnType }) => shapes.shapeNamed(returnType)));
}

/** Whether a value of shape `subject` can ever equal `other`. */
export function checkComparison(subject: Shape, other: Node, otherShape: Shape, surroundings: Surroundings): void {
  if (!shapes.mayBeAlike(subject, otherShape)) {
    surroundings.error(
      `This is ${shapes.describe(otherShape)}, but it is compared with ${shapes.describe(subject)}.`,
      other.start,
    );
    return;
  }
  const literal = constantOf(other);
  const enums = subject.flatMap((form) => (form.kind === "string" && form.values ? [form] : []));
  const values = enums.flatMap((form) => form.values ?? []).map(String);
  if (typeof literal !== "string" || literal === "" || enums.length === 0 || values.includes(literal)) return;
  const message = `"${literal}" is not among this property's values.${didYouMean(literal, values) || ` They are ${[...new Set(values)].join(", ")}.`}`;
  // Most providers take any string beside those that they list.
  const isClosed = enums.every((form) => !form.open) && !subject.some(shapes.isOpen);
  if (!surroundings.uncatalogued.includes(literal))
    (isClosed ? surroundings.error : surroundings.warn)(message, other.start);
}
