import { graver } from "../failures";
import { type Run, toBool } from "../frame";
import type { NodeOf } from "../syntax";
import type { Compiler, Locals } from "./context";

/** `||` (decided by true) and `&&` (decided by false): one deciding operand outweighs an unknown or an error. */
export function compileLogic(compiler: Compiler, { op, args }: NodeOf<"||" | "&&">, locals: Locals | undefined): Run {
  const deciding = op === "||";
  const left = compiler.compile(args[0], locals);
  // Many right sides are never reached.
  let right: Run = (frame) => {
    right = compiler.compile(args[1], locals);
    return right(frame);
  };
  return (frame) => {
    try {
      if (toBool(left(frame)) === deciding) return deciding;
    } catch (leftFailure) {
      try {
        if (toBool(right(frame)) === deciding) return deciding;
      } catch (rightFailure) {
        throw graver(leftFailure, rightFailure);
      }
      throw leftFailure;
    }
    return toBool(right(frame));
  };
}

export function compileConditional(compiler: Compiler, { args }: NodeOf<"?:">, locals: Locals | undefined): Run {
  const [condition, then, otherwise] = args.map((operand) => compiler.compile(operand, locals)) as [Run, Run, Run];
  return (frame) => (toBool(condition(frame)) ? then(frame) : otherwise(frame));
}
