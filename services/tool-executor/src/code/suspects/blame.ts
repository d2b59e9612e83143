import type { Suspect } from "#contracts/code";
import { declares, type Flow, jumps, prints, readsInput } from "../source/flow.ts";
import { ancestors, type Outline, type Statement } from "../source/outline.ts";
import { Evidence } from "./evidence.ts";

// This runs on the event loop. A beginner's program takes a few thousand visits.
const MAX_VISITS = 30_000;
// Each step back along the flow of values or of control is a little less likely to hold the fault.
const DECAY = 0.85;
const MIN_WEIGHT = 0.25;

/** How often a statement of this sort is the faulty one, relative to a computation or a condition. */
function plausibility(statement: Statement): number {
  if (statement.kind === "scope") return 0.3;
  if (statement.kind === "else") return 0.4;
  if (statement.kind !== "simple") return 1;
  if (readsInput(statement)) return 0.55;
  // There are few ways to get these wrong, and trying small changes finds those.
  if (/^[^=(]*(=\s*(-?[\d.]+|"\s*")\s*([,;][^=(]*|$))+$/.test(statement.code.slice(0, 200))) return 0.75;
  if (/^\w+\s*(\+\+|\+= ?1)\s*;?$/.test(statement.code)) return 0.75;
  if (/^return\s+\w+\s*;?$/.test(statement.code)) return 0.8;
  return declares(statement) && !statement.code.includes("=") ? 0.5 : 1;
}

/** Follows one failing run back from where it went wrong. */
export class Blame {
  readonly evidence = new Evidence();
  #visits = 0;
  readonly #reached = new Map<Statement, number>();

  constructor(
    private readonly outline: Outline,
    private readonly flow: Flow,
    private readonly covered: Set<number>,
  ) {}

  ran({ line, lastLine }: Statement): boolean {
    for (let at = line; at <= lastLine; at++) if (this.covered.has(at)) return true;
    return false;
  }

  /** The statements on a line that print, or else the one that comes last there. */
  statementsAt(line: number): Statement[] {
    const statements = this.outline.on(line);
    return statements.some(prints) ? statements.filter(prints) : statements.slice(-1);
  }

  /** Blames what computed the values that a statement uses. */
  values(statement: Pick<Statement, "code">, weight: number): void {
    if (weight < MIN_WEIGHT || this.#visits > MAX_VISITS) return;
    for (const source of this.flow.sourcesOf(statement)) this.#follow(source, weight, "feeds_value");
  }

  /** Blames what decided whether, or how often, a statement ran. */
  control(statement: Statement, weight: number): void {
    if (this.#visits > MAX_VISITS) return;
    const deciders = ancestors(statement).filter(({ kind }) => kind === "branch" || kind === "loop");
    for (const [depth, decider] of deciders.entries()) this.#follow(decider, weight * 0.93 ** depth, "decides_branch");
    const loop = deciders.find(({ kind }) => kind === "loop");
    if (!loop) return;
    const exits = this.outline.statements.filter(
      (other) => other.line > loop.region.from && other.line <= loop.region.to && jumps(other),
    );
    for (const exit of exits) this.#follow(exit, weight * 0.8, "decides_branch");
  }

  /** A whole number where a fraction was due: among the statements reached, blames divisions and integer variables. */
  lostFraction(weight: number): void {
    for (const [statement, reached] of this.#reached) {
      if (/\/|\bint\b/.test(statement.code) && statement.kind === "simple")
        this.evidence.raise(statement.line, 1.2 * weight * reached, "feeds_value");
    }
  }

  #follow(statement: Statement, weight: number, reason: Suspect["reason"]): void {
    if (++this.#visits > MAX_VISITS || weight < MIN_WEIGHT || weight <= (this.#reached.get(statement) ?? 0)) return;
    this.#reached.set(statement, weight);
    // A statement that did not run cannot be wrong, though what kept it from running can.
    const mayBeWrong = this.ran(statement) || declares(statement) || statement.code.startsWith("#");
    this.evidence.raise(statement.line, weight * plausibility(statement) * (mayBeWrong ? 1 : 0.3), reason);
    this.control(statement, weight * (mayBeWrong ? 0.92 : 1));
    if (mayBeWrong) this.values(statement, weight * DECAY);
  }
}
