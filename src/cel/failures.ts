import { Unknown } from "../model/values";

/** Of two failures, an unknown wins: had it been known, the other operand might never have been reached. */
export const graver = (first: unknown, second: unknown): unknown =>
  first === undefined || (second instanceof Unknown && !(first instanceof Unknown)) ? second : first;

/** Like CEL's `exists`: one element that passes settles it, whatever the others throw. */
export function exists<T>(list: readonly T[], test: (element: T) => boolean): boolean {
  let failure: unknown;
  for (let index = 0; index < list.length; index++) {
    try {
      if (test(list[index] as T)) return true;
    } catch (error) {
      failure = graver(failure, error);
    }
  }
  if (failure !== undefined) throw failure;
  return false;
}
