import type { Run } from "./frame";
import type { Reference } from "./functions/library";
import { LOOP_FORMS } from "./loop-forms";
import type { Compiler, Locals } from "./nodes/context";
import { compileIsSecret, compileIsUnknown } from "./nodes/hidden";
import { regexCall } from "./nodes/regex";
import { compileOr, compileOrValue, compilePresence, compileValue } from "./nodes/select";
import { compileSize } from "./nodes/size";
import { callOf, type Node } from "./syntax";

interface CallForm {
  compile(compiler: Compiler, operands: Node[], locals: Locals | undefined): Run;
  /** Its CEL type, where the library lacks the call or would be stricter about its operands. */
  result?: string;
  /** Its argument is a regular expression. */
  takesPattern?: true;
  /** Absent for standard CEL. */
  reference?: Reference;
}

/** The calls besides loops that we compile ourselves, since they take expressions and not values. By `callOf`. */
const CALL_FORMS: Record<string, CallForm> = {
  "has/1": {
    compile: compilePresence,
    result: "bool",
    reference: {
      signature: "has(a.b): bool",
      description:
        "Whether a property is set, even to an unknown or encrypted value. `has(a.?b.c)` allows `b` to be absent too.",
      example: "has({'a': 1}.a) && !has({'a': 1}['b'])",
    },
  },
  ".hasValue/0": { compile: compilePresence },
  ".orValue/1": { compile: compileOrValue },
  ".or/1": { compile: compileOr },
  ".value/0": { compile: compileValue, result: "dyn" },
  "size/1": { compile: compileSize },
  ".size/0": { compile: compileSize },
  "isSecret/1": {
    compile: compileIsSecret,
    result: "bool",
    reference: {
      signature: "isSecret(a.b): bool",
      description: "Whether a value is a Pulumi secret, or lies inside one.",
      example: "!isSecret('text')",
    },
  },
  "isUnknown/1": {
    compile: compileIsUnknown,
    result: "bool",
    reference: {
      signature: "isUnknown(a.b): bool",
      description:
        "Whether a value is yet to be computed by the update. Use it where a link shows what the value will be: `isUnknown(props.vpcId) && size(vpcs) > 0`.",
      example: "!isUnknown('text')",
    },
  },
  ".matches/1": {
    compile: regexCall((matcher, text) => matcher.test(text)),
    takesPattern: true,
    reference: {
      signature: "string.matches(string): bool",
      description: "Whether an RE2 regular expression matches any part of the text.",
      example: "'Prod-1'.matches(r'(?i)^prod-\\d$')",
    },
  },
  ".find/1": {
    compile: regexCall((matcher, text) => matcher.findAll(text)[0] ?? ""),
    result: "string",
    takesPattern: true,
    reference: {
      signature: "string.find(string): string",
      description: "The first match of a regular expression, or an empty string.",
      example: "'v12'.find('[0-9]+') == '12'",
    },
  },
  ".findAll/1": {
    compile: regexCall((matcher, text) => matcher.findAll(text)),
    result: "list<string>",
    takesPattern: true,
    reference: {
      signature: "string.findAll(string): list<string>",
      description: "Every match of a regular expression.",
      example: "'1.30'.findAll('[0-9]+') == ['1', '30']",
    },
  },
};

export const callFormOf = (node: Node): CallForm | undefined => CALL_FORMS[callOf(node) ?? ""];

const FORMS = { ...CALL_FORMS, ...LOOP_FORMS };

export const ownNames = (): string[] => Object.keys(FORMS).map((call) => call.replace(/^\.|\/\d$/g, ""));

/** Their entries in the reference. */
export const OWN_FORMS = Object.values(FORMS).flatMap(({ reference }) => reference ?? []);
