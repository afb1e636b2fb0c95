import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "../model/text";

export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    // Whoever reads the file reports why it cannot be read.
    return undefined;
  }
}

/** Every file under a folder, in a stable order. Links are followed, each folder once. */
export function listFiles(
  folder: string,
  enters: (path: string, name: string) => boolean,
  seen = new Set<string>(),
): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const target = entry.isSymbolicLink() ? statOf(path) : entry;
      if (!target?.isDirectory()) return [path];
      return enters(path, entry.name) ? listFiles(path, enters, seen) : [];
    });
}

/** Folders that hold nothing of the user's own: dependencies, and hidden ones such as `.git`. */
export const isOwnFolder = (_path: string, name: string): boolean => name !== "node_modules" && !name.startsWith(".");
