// Node has its own modules precompiled only for the default flags, so the large ones that we need are loaded first.
import "node:crypto";
import "node:net";
import { setFlagsFromString } from "node:v8";

/**
 * Compiled rules are thousands of small closures, and inlining them costs the optimiser more than a whole run wins back.
 * It is for the processes that are ours alone, never for the library.
 */
export function tuneOptimiser(): void {
  setFlagsFromString("--no-turbo-inlining");
  // Node 20 optimises a function far sooner than later versions do, which lack this flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=400000");
}
