import { celEnvironment } from "./environment";
import { type Frame, type Run, toBool } from "./frame";
import { compileAddition, compileList, compileMap } from "./nodes/collections";
import { compileComparison, compileMembership } from "./nodes/comparisons";
import type { Compiler, Locals, Names } from "./nodes/context";
import { compileConditional, compileLogic } from "./nodes/logic";
import { compileLoop } from "./nodes/loops";
import { compileOverloaded } from "./nodes/overloaded";
import { compileSelection } from "./nodes/select";
import { callFormOf } from "./own-forms";
import { CONSTANTS, childrenOf, isSelection, loopOf, type Node, parseTree } from "./syntax";

/**
 * An expression, compiled at first use. The CEL library parses it, checks its types and runs its operators and
 * functions. We take over the nodes that an unknown must flow through, or where a wrong type would pass in silence.
 */
export class Expression implements Compiler {
  #tree: Node | undefined;

  run: Run = (frame) => {
    this.run = this.compile(this.tree, this.locals);
    return this.run(frame);
  };

  constructor(
    readonly source: string,
    readonly names: Names,
    readonly locals?: Locals,
  ) {}

  get tree(): Node {
    this.#tree ??= parseTree(this.source);
    return this.#tree;
  }

  compile(node: Node, locals: Locals | undefined): Run {
    if (isSelection(node)) return isTypeName(node) ? this.#constant(node) : compileSelection(this, node, locals);
    switch (node.op) {
      case "value": {
        const value = node.args;
        return () => value;
      }
      case "id":
        return (
          compileLocal(node.args, locals) ??
          (CONSTANTS.has(node.args) ? this.#constant(node) : this.names.resolve(node.args))
        );
      case "list":
        return compileList(this, node, locals);
      case "map":
        return compileMap(this, node, locals);
      case "+":
        return compileAddition(this, node, locals);
      case "in":
        return compileMembership(this, node, locals);
      case "||":
      case "&&":
        return compileLogic(this, node, locals);
      case "?:":
        return compileConditional(this, node, locals);
      case "!_": {
        const operand = this.compile(node.args, locals);
        return (frame) => !toBool(operand(frame));
      }
      case "==":
      case "!=":
      case "<":
      case "<=":
      case ">":
      case ">=":
        return compileComparison(this, node, locals);
      case "call":
      case "rcall":
        return this.#compileCall(node, locals);
      default:
        return compileOverloaded(this, node, locals);
    }
  }

  #compileCall(node: Node, locals: Locals | undefined): Run {
    const loop = loopOf(node);
    if (loop) return compileLoop(this, loop, locals);
    const own = callFormOf(node);
    return own ? own.compile(this, childrenOf(node), locals) : compileOverloaded(this, node, locals);
  }

  #constant({ start, end }: Node): Run {
    const value: unknown = celEnvironment().environment.evaluate(this.source.slice(start, end));
    return () => value;
  }
}

/** `google.protobuf.Timestamp` looks like a selection. */
function isTypeName(node: Node): boolean {
  return isSelection(node) ? isTypeName(node.args[0]) : node.op === "id" && node.args === "google";
}

function compileLocal(name: string, locals: Locals | undefined): Run | undefined {
  if (!locals) return undefined;
  if (Object.hasOwn(locals.variables, name)) return locals.variables[name];
  const outer = compileLocal(name, locals.outer);
  return outer && ((frame) => outer(frame.parent as Frame));
}
