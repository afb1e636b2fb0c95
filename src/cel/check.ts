import { celEnvironment } from "./environment";
import { declareCall } from "./internals";
import { callFormOf } from "./own-forms";
import { callOf, childrenOf, ExpressionError, isSelection, loopOf, type Node } from "./syntax";

/** Parses and type-checks. `inspect` sees the tree in between, to give better errors than the checker would. */
export function checkExpression(source: string, inspect: (tree: Node) => void): void {
  try {
    const parsed = parse(source);
    declareOwnCalls(parsed.ast);
    inspect(parsed.ast);
    const { error } = parsed.check();
    if (error) throw error;
  } catch (error) {
    throw toExpressionError(error);
  }
}

function declareOwnCalls(node: Node): void {
  const children = childrenOf(node);
  if (callOf(node) === "has/1" && !isSelection(children[0] as Node)) {
    throw new ExpressionError("has() needs a property, as in has(props.name).", node.start);
  }
  const loop = loopOf(node);
  const result = (loop ?? callFormOf(node))?.result;
  if (result) declareCall(node, result, loop ? [loop.source] : children, loop?.variables ?? [], loop?.bodies ?? []);
  for (const child of children) declareOwnCalls(child);
}

/** Habits from other languages, by the text at which the parser gives up. Each is tried at that offset. */
const SLIPS: [RegExp, string][] = [
  [/not\s+in\b/iy, "In CEL, write !(x in list)."],
  [/(and|or|not)\b|(?<=\bnot\s+)/iy, 'In CEL, "and", "or" and "not" are &&, || and !.'],
  [/=>/y, "CEL has no arrow functions: write list.all(x, x > 0)."],
  [/=/y, "In CEL, compare with == and !=."],
  [/(?<=\?)\./y, "In CEL, the question mark comes after the dot: props.?name."],
  [/(?<=\?)\?/y, "In CEL, write props.?name.orValue(fallback)."],
  [/\\/y, "Write a regular expression as a raw string: r'^\\d+$'."],
];

function parse(source: string) {
  try {
    return celEnvironment().environment.parse(source);
  } catch (error) {
    const { message, offset } = toExpressionError(error);
    const [, hint] =
      SLIPS.find(([pattern]) => {
        pattern.lastIndex = offset;
        return pattern.test(source);
      }) ?? [];
    throw new ExpressionError(hint ? `${message}. ${hint}` : message, offset);
  }
}

function toExpressionError(error: unknown): ExpressionError {
  if (error instanceof ExpressionError) return error;
  const { summary, message, range } = error as { summary?: string; message: string; range?: { start: number } };
  return new ExpressionError(summary ?? message, range?.start ?? 0);
}
