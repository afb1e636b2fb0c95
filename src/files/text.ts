import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UserError } from "../model/errors";

/** UTF-8, or whatever a byte-order mark says: PowerShell saves redirected output as UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is not a folder",
};

/** Why a file operation failed, without the path that Node repeats. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code] ?? message;
}

export const tooLarge = (limit: number): UserError =>
  new UserError(`it is larger than the limit of ${limit / 2 ** 20} MiB`);

export function readBytes(file: string, limit: number): Buffer {
  if (statSync(file).size > limit) throw tooLarge(limit);
  return readFileSync(file);
}

export async function readStream(stream: AsyncIterable<Uint8Array>, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function readText(file: string, limit: number): string {
  try {
    return decodeText(readBytes(file, limit));
  } catch (error) {
    throw new UserError(`${file}: ${causeOf(error)}.`);
  }
}

export function positionOf(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
