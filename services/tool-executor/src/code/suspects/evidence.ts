import type { Suspect } from "#contracts/code";

type Reason = Suspect["reason"];

/** How strongly each line is suspected, and the weightiest reason. */
export class Evidence {
  readonly #lines = new Map<number, { score: number; strongest: number; reason: Reason }>();

  /** Independent evidence adds up. */
  add(line: number, score: number, reason: Reason): void {
    const known = this.#lines.get(line) ?? { score: 0, strongest: 0, reason };
    const weightiest = score > known.strongest ? { strongest: score, reason } : known;
    this.#lines.set(line, { ...weightiest, score: known.score + score });
  }

  /** The same evidence seen twice does not. */
  raise(line: number, score: number, reason: Reason): void {
    if (score > this.scoreOf(line)) this.#lines.set(line, { score, strongest: score, reason });
  }

  scoreOf(line: number): number {
    return this.#lines.get(line)?.score ?? 0;
  }

  ranked(): { line: number; score: number; reason: Reason }[] {
    return [...this.#lines]
      .map(([line, { score, reason }]) => ({ line, score, reason }))
      .sort((one, other) => other.score - one.score || one.line - other.line);
  }
}
