/** The outcome of work that must not be done twice, even if it failed. */
export type Settled<T> = { value: T } | { error: unknown };

export function settle<T>(work: () => T): Settled<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

export function valueOrThrow<T>(settled: Settled<T>): T {
  if ("error" in settled) throw settled.error;
  return settled.value;
}
