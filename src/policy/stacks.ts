import { isGlob, matchesGlob } from "../model/glob";

/** Manifests are named by their path, which never starts with `./`, so that is free to say that a path is meant. */
export const matchesStack = (patterns: readonly string[], stack: string): boolean =>
  patterns.some((pattern) => matchesGlob(pattern.startsWith("./") ? pattern.slice(2) : pattern, stack));

/** Why a pattern can match no `project/stack`, unless it is plainly about a path. */
export function doubtAbout(pattern: string): string | undefined {
  const isPath = /^\.*\/|^(\.+|-)$|\.(ya?ml|json)$/.test(pattern);
  const parts = pattern.split("/");
  if (isPath || (parts.length === 1 ? isGlob(pattern) : parts.length === 2 && parts[1] !== "")) return undefined;
  const [project, stack] = ["*", ...parts].slice(-2);
  return `"${pattern}" matches no Pulumi stack, since those are named project/stack. Did you mean "${project}/${stack || "*"}"? For a folder of manifests, write "./${pattern.replace(/\/$/, "")}".`;
}
