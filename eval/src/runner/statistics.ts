const Z_95 = 1.96;

/** Wilson's 95% interval, which stays honest at 0 and 100% and for small n. */
export function interval(count: number, n: number): [low: number, high: number] {
  if (n === 0) return [0, 1];
  const centre = count + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((count * (n - count)) / n + Z_95 ** 2 / 4);
  return [Math.max(0, (centre - spread) / (n + Z_95 ** 2)), Math.min(1, (centre + spread) / (n + Z_95 ** 2))];
}

/** By nearest rank, so that it is always a value that was measured. */
export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((rank / 100) * values.length) - 1)] ?? Number.NaN;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The chance of so uneven a split, either way, if a case were as likely to get better as worse. */
export function signTest(worse: number, better: number): number {
  const n = worse + better;
  let [logChance, tail] = [-n * Math.LN2, 0];
  for (let k = 0; k <= Math.min(worse, better); k++) {
    tail += Math.exp(logChance);
    logChance += Math.log((n - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
