import yargs, { type Argv } from "yargs";
import { VERSION } from "../files/installation";
import { messageOf, UserError } from "../model/errors";
import { disguiseDashes } from "./command";
import { COMMANDS } from "./commands";
import { complain } from "./console";

/** yargs lays out a command's help before running it, in case it is asked for later. It never is, and that takes 12 ms. */
function withoutEagerHelp(cli: Argv): Argv {
  const internals = cli as unknown as { getInternalMethods(): { getUsageInstance(): { cacheHelpMessage(): void } } };
  internals.getInternalMethods().getUsageInstance().cacheHelpMessage = () => {};
  return cli;
}

function parser(args: string[]) {
  return COMMANDS.reduce((cli, register) => register(cli), withoutEagerHelp(yargs(disguiseDashes(args))))
    .scriptName("plumbguard")
    .detectLocale(false)
    .parserConfiguration({ "dot-notation": false, "boolean-negation": false })
    .usage("One set of rules for Pulumi: in previews, on stack exports, and across an organization.")
    .demandCommand(1, "Name a command.")
    .recommendCommands()
    .strict()
    .version(VERSION)
    .alias("help", "h")
    .wrap(Math.min(process.stdout.columns || 100, 120))
    .epilogue("Exit codes: 0 nothing blocks, 1 blocking findings, 2 something could not be checked.")
    .fail((message, error) => {
      throw error && error.name !== "YError" ? error : new UserError(`${message}\nSee plumbguard --help.`);
    });
}

export async function main(args: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure of ours.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    complain("error", `Cannot write the report: ${error.message}.`);
    process.exit(2);
  });
  try {
    // yargs would drop them without a word.
    if (args.slice(0, -1).includes("--"))
      throw new UserError("Nothing after -- is read. Leave it out, and write a file named -x as ./-x.");
    await parser(args).parseAsync();
  } catch (error) {
    complain(
      "error",
      error instanceof UserError ? error.message : `Plumbguard failed: ${(error as Error).stack ?? messageOf(error)}`,
    );
    process.exitCode = 2;
  }
}

/** The pack lies in this bundle too, and so starts from the same precompiled code. */
export const servePack = (): Promise<unknown> => import("../pack/main");
