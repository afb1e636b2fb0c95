import type { ASTNode } from "@marcbachmann/cel-js";
import { celEnvironment } from "./environment";
import { LOOP_FORMS, type LoopForm } from "./loop-forms";

export type Node = ASTNode;
export type NodeOf<Op extends Node["op"]> = Extract<Node, { op: Op }>;
export type Selection = NodeOf<"." | ".?" | "[]" | "[?]">;

/** A fault in an expression's text, at `offset`. */
export class ExpressionError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Names that CEL itself gives a meaning. */
export const CONSTANTS: ReadonlySet<string> = new Set(
  "bool bytes cel double google int list map null_type optional string type uint".split(" "),
);

export const isSelection = (node: Node): node is Selection =>
  node.op === "." || node.op === ".?" || node.op === "[]" || node.op === "[?]";

export function childrenOf(node: Node): Node[] {
  switch (node.op) {
    case "value":
    case "id":
      return [];
    case ".":
    case ".?":
      return [node.args[0]];
    case "!_":
    case "-_":
      return [node.args];
    case "call":
      return node.args[1];
    case "rcall":
      return [node.args[1], ...node.args[2]];
    case "map":
      return node.args.flat();
    default:
      return node.args;
  }
}

/** A macro that binds variables, such as `list.all(x, …)` or `cel.bind(x, value, …)`. */
export interface Loop {
  name: string;
  /** The collection, or the value that `bind` names. */
  source: Node;
  /** One (the element), or two (index and element, or key and value). */
  variables: string[];
  /** A filter, if there is one, then the body. */
  bodies: Node[];
  result: LoopForm["result"];
}

export function loopOf(node: Node): Loop | undefined {
  if (node.op !== "rcall") return undefined;
  const [name, receiver, args] = node.args;
  const form = LOOP_FORMS[callOf(node) as string];
  if (!form) return undefined;
  const { variables: variableCount, result } = form;
  const variables = args.slice(0, variableCount).map((variable) => {
    if (variable.op === "id") return variable.args;
    throw new ExpressionError(`${name}() needs a variable's name here.`, variable.start);
  });
  const rest = args.slice(variableCount);
  return name === "bind"
    ? { name, source: rest[0] as Node, variables, bodies: rest.slice(1), result }
    : { name, source: receiver, variables, bodies: rest, result };
}

/** `name/arity` for a function, and `.name/arity` for a method. */
export function callOf(node: Node): string | undefined {
  if (node.op === "call") return `${node.args[0]}/${node.args[1].length}`;
  return node.op === "rcall" ? `.${node.args[0]}/${node.args[2].length}` : undefined;
}

/** For an expression that has been checked. */
export const parseTree = (source: string): Node => celEnvironment().environment.parse(source).ast;
