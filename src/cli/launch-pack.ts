/** What Pulumi runs when the package is given as a policy pack. */
import { setFlagsFromString } from "node:v8";
import { stopDebugger } from "../pack/runner";
import { loadCli } from "./launch";

stopDebugger().then(() => {
  // Pulumi's runner has set this flag, and V8 takes no cached code under other flags than it was made with.
  setFlagsFromString("--no-allow-natives-syntax");
  const { cli } = loadCli(__dirname);
  setFlagsFromString("--allow-natives-syntax");
  return cli.servePack();
});
