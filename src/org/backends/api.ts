import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { VERSION } from "../../files/installation";
import { readStream, tooLarge } from "../../files/text";
import { UserError } from "../../model/errors";
import { LIMITS } from "../../model/limits";
import { count } from "../../model/text";
import type { BackendOptions } from "../jobs";
import { timeoutOf } from "./remote";

const DEFAULT_API = "https://api.pulumi.com";
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
const RETRIES = 4;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_SECONDS = 300;

/** A failure that may pass. */
class Transient extends UserError {}

const REFUSALS: Record<number, string> = {
  401: "See that PULUMI_ACCESS_TOKEN is valid",
  403: "See that PULUMI_ACCESS_TOKEN may read it",
  404: "See that the name is right, and that PULUMI_ACCESS_TOKEN may read it",
};

function addressOf(apiUrl: string): string {
  const url = URL.parse(apiUrl);
  if (!url || url.username || url.password || url.search || !/^https?:$/.test(url.protocol))
    throw new UserError(`the API address must be like ${DEFAULT_API}, with no user or query`);
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
    throw new UserError(`the API address ${url.origin} would get the access token unencrypted. Use https`);
  return url.origin + url.pathname.replace(/\/$/, "");
}

function accessToken(): string {
  const token = process.env.PULUMI_ACCESS_TOKEN?.trim();
  if (!token) throw new UserError("PULUMI_ACCESS_TOKEN is not set. Set it to a token that may read the stacks");
  // `fetch` would refuse it too, in words that quote it.
  if (/[^!-~]/.test(token)) throw new UserError("PULUMI_ACCESS_TOKEN holds characters that no token has. Set it again");
  return token;
}

/** `Retry-After` is a number of seconds, or a date. */
function pauseSeconds(header: string | null): number {
  if (!header) return 0;
  return /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000) || 0;
}

async function readBody({ body, headers }: Response): Promise<Uint8Array> {
  if (Number(headers.get("content-length")) > LIMITS.inputBytes) throw tooLarge(LIMITS.inputBytes);
  return body ? readStream(body, LIMITS.inputBytes) : new Uint8Array();
}

/** Reads from Pulumi Cloud's REST API. No error quotes an answer, which could echo the token. */
export class CloudApi {
  readonly #address: string;
  readonly #headers: Record<string, string>;
  /** A rate limit is on the token, so one `Retry-After` holds back every request. */
  #resumeAt = 0;

  constructor(private readonly options: BackendOptions) {
    this.#address = addressOf(options.apiUrl ?? (process.env.PULUMI_API || DEFAULT_API));
    this.#headers = {
      accept: "application/vnd.pulumi+8",
      "accept-encoding": "gzip",
      authorization: `token ${accessToken()}`,
      "user-agent": `plumbguard/${VERSION}`,
    };
  }

  async get(path: string): Promise<Uint8Array> {
    try {
      return await pRetry(() => this.#attempt(path), {
        retries: RETRIES,
        minTimeout: FIRST_PAUSE_MS,
        randomize: true,
        shouldRetry: ({ error }) => error instanceof Transient,
        signal: this.options.signal,
      });
    } catch (error) {
      throw error instanceof Transient ? new UserError(`${error.message}, on the last of ${RETRIES + 1} tries`) : error;
    }
  }

  async #attempt(path: string): Promise<Uint8Array> {
    const { signal } = this.options;
    while (this.#resumeAt > Date.now()) await sleep(this.#resumeAt - Date.now(), undefined, { signal });
    const seconds = timeoutOf(this.options);
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), seconds * 1000);
    try {
      // `fetch` decompresses, and drops the token from a redirect to any other origin.
      const response = await fetch(this.#address + path, {
        headers: this.#headers,
        signal: signal ? AbortSignal.any([signal, request.signal]) : request.signal,
      });
      if (!response.ok) throw this.#failureOf(response);
      return await readBody(response);
    } catch (error) {
      if (error instanceof UserError) throw error;
      if (request.signal.aborted)
        throw new Transient(`${this.#address} did not answer in ${count(seconds, "second")} (--timeout)`);
      const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
      throw new Transient(`the connection to ${this.#address} failed${code ? ` (${code})` : ""}`);
    } finally {
      clearTimeout(timer);
      request.abort();
    }
  }

  #failureOf({ status, headers }: Response): UserError {
    const answer = `${this.#address} answered ${status}`;
    if (status !== 429 && status < 500) return new UserError([answer, REFUSALS[status] ?? []].flat().join(". "));
    const seconds = pauseSeconds(headers.get("retry-after"));
    if (seconds > LONGEST_PAUSE_SECONDS)
      return new UserError(`${answer}, and asks for a pause of ${count(seconds, "second")}. Try again then`);
    this.#resumeAt = Math.max(this.#resumeAt, Date.now() + seconds * 1000);
    return new Transient(answer);
  }
}
