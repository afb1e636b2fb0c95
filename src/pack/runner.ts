/** Pulumi starts a pack as it would a program. These undo what only a program needs, in a process that is ours alone. */
import { createRequire, Module } from "node:module";

/** The debugger is on so that functions can be serialised. It slows the loading of every script, and every `throw`. */
export async function stopDebugger(): Promise<void> {
  const hooks: { getSessionAsync(): Promise<import("node:inspector").Session> } =
    require("@pulumi/pulumi/runtime/closure/v8Hooks");
  (await hooks.getSessionAsync()).post("Debugger.disable");
}

/** The policy SDK imports all of Pulumi's, with the Automation API and npm's installer, for just two of its exports. */
export function loadPolicySdk(): typeof import("@pulumi/policy") {
  const requireAsSdk = createRequire(require.resolve("@pulumi/policy"));
  const root = requireAsSdk.resolve("@pulumi/pulumi");
  const exports = { asset: requireAsSdk("@pulumi/pulumi/asset"), Output: requireAsSdk("@pulumi/pulumi/output").Output };
  require.cache[root] = Object.assign(new Module(root), { exports, loaded: true });
  const sdk = require("@pulumi/policy");
  delete require.cache[root];
  return sdk;
}
