import { statSync } from "node:fs";
import { basename, posix, resolve } from "node:path";
import { readStream } from "../files/text";
import { displayPath, sortFolder } from "../input/files";
import { WHAT_TO_GIVE } from "../input/reading";
import { UserError } from "../model/errors";
import type { CheckError } from "../model/finding";
import { LIMITS } from "../model/limits";
import { type Part, partOf } from "../model/result";
import { checkpointsIn, fileSize, findStateFolders, isStateFolder, stateFolderAt } from "./backends/folder";
import { displayUrl, schemeOf } from "./backends/url";
import { type BackendOptions, errorOf, type Job, type Source, STDIN } from "./jobs";

export interface Listing {
  /** The argument, without any credentials. */
  input: string;
  sources: Source[];
  /** What was skipped or failed on the way. */
  part: Part;
}

export const holdsNoInput = (folder: string): CheckError =>
  errorOf(folder, new Error(`the folder holds no input. ${WHAT_TO_GIVE}`));

/** As a path, it would stand for the current folder. */
const EMPTY_ARGUMENT: CheckError = {
  input: "",
  message: "The name of an input is empty. If a variable was to hold it, see that it is set.",
};

export const displayArgument = (argument: string): string =>
  schemeOf(argument) ? displayUrl(argument) : displayPath(argument);

/** The stacks that an argument stands for. None at all is an error. */
export async function listSources(argument: string, options: BackendOptions): Promise<Listing> {
  if (argument === "") return { input: "", sources: [], part: partOf({ errors: [EMPTY_ARGUMENT] }) };
  const input = displayArgument(argument);
  try {
    const { sources, skipped = 0 } = schemeOf(argument)
      ? { sources: await listBackend(argument, options) }
      : listPath(input);
    return { input, sources, part: partOf({ skipped, errors: sources.length > 0 ? [] : [holdsNoInput(input)] }) };
  } catch (error) {
    return { input, sources: [], part: partOf({ errors: [errorOf(input, error)] }) };
  }
}

/**
 * Leaves each file to one job, in place, so that some may be left with none. The largest set of manifests keeps it, to
 * stay whole; else an argument that names it. Links are not followed: two stacks may share a manifest through one.
 */
export function dropRepeatedFiles(sources: Source[]): void {
  const jobs = sources.filter(({ fetch }) => !fetch).map(({ job }) => job);
  const isNamed = ({ folder }: Job) => Number(folder === undefined);
  const taken = new Set<string>();
  for (const job of jobs.sort((a, b) => b.files.length - a.files.length || isNamed(b) - isNamed(a))) {
    job.files = job.files.filter((file) => !taken.has(resolve(file)));
    for (const file of job.files) taken.add(resolve(file));
  }
}

async function listBackend(url: string, options: BackendOptions): Promise<Source[]> {
  const sources = await stacksAt(url, options);
  if (sources.length === 0) throw new UserError("the backend holds no stacks. See that the address is right");
  return sources;
}

async function stacksAt(url: string, options: BackendOptions): Promise<Source[]> {
  switch (schemeOf(url)) {
    case "file":
      return checkpointsIn(stateFolderAt(url));
    case "pulumi":
      return (await import("./backends/cloud")).listCloud(url, options);
    case "http":
    case "https":
      // `pulumi` would take any web address for Pulumi Cloud, and send it the access token.
      throw new UserError(
        "it is a web address. Download an export first, or give Pulumi Cloud as pulumi://ORG with --api-url",
      );
    default:
      return (await import("./backends/program")).listWithPulumi(url, options);
  }
}

function listPath(input: string): { sources: Source[]; skipped?: number } {
  const job = { input, files: [input] };
  if (input === STDIN)
    return { sources: [{ job, key: STDIN, size: 0, fetch: () => readStream(process.stdin, LIMITS.inputBytes) }] };
  if (!statSync(input).isDirectory()) return { sources: [{ job, key: basename(input), size: fileSize(input) }] };
  if (isStateFolder(input)) return { sources: checkpointsIn(input) };

  const { states, manifests, skipped } = sortFolder(input);
  const sources = states.map(
    (file): Source => ({
      job: { input: file, files: [file], folder: input },
      key: posix.relative(input, file),
      size: fileSize(file),
    }),
  );
  if (manifests.length > 0) {
    const size = manifests.reduce((sum, file) => sum + fileSize(file), 0);
    sources.push({ job: { input, files: manifests, folder: input }, key: "manifests", size });
  }
  return { sources: [...sources, ...findStateFolders(input).flatMap(checkpointsIn)], skipped };
}
