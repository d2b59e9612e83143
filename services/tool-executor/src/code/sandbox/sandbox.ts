import { QifaError } from "#contracts";
import type { CodeLanguage } from "#contracts/code";
import { javaCompiler } from "../languages/java.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Workbench } from "../languages/program.ts";
import { type BackEnd, Cell } from "./cell.ts";
import { FairQueue, type Owner } from "./fair-queue.ts";
import { Pool } from "./pool.ts";
import { probe } from "./probe.ts";
import { Shelf } from "./shelf.ts";
import { survey, type Toolchain } from "./toolchain.ts";

type Condition = { toolchain: Toolchain; offBecause?: undefined } | { toolchain?: undefined; offBecause: string };

// The launcher may still be installing a compiler, or the Docker engine starting.
const LOOK_AGAIN_MS = 5000;

/** Hands out single-use cells, fairly, once it has proved that they confine. */
export class Sandbox {
  readonly #queue: FairQueue;
  readonly #shelf: Shelf;
  readonly #plainCells: Pool;
  readonly #javaCells: Pool;
  #latest?: { at: number; condition: Promise<Condition> };

  constructor(
    readonly backEnd: BackEnd,
    slots: number,
  ) {
    this.#queue = new FairQueue(slots);
    this.#shelf = new Shelf(backEnd);
    this.#plainCells = new Pool(
      () => Cell.open(backEnd, "running"),
      () => slots + 2,
    );
    // A waiting compiler warms itself, with processor time that a backlog has better uses for.
    this.#javaCells = new Pool(
      () => this.#openForJava(),
      () => (this.#queue.isBackedUp ? 0 : Math.min(slots, 4)),
    );
  }

  /** Examines afresh while something in `wanted` is missing. */
  async condition(wanted: CodeLanguage[] = []): Promise<Condition> {
    const latest = this.#latest;
    if (latest) {
      const condition = await latest.condition;
      const suffices = condition.toolchain && wanted.every((name) => condition.toolchain.languages.includes(name));
      if (suffices || Date.now() - latest.at < LOOK_AGAIN_MS) return condition;
    }
    if (!this.#latest || this.#latest === latest) this.#latest = { at: Date.now(), condition: this.#examine() };
    return this.#latest.condition;
  }

  async use<Result>(owner: Owner, language: CodeLanguage, job: (bench: Workbench) => Promise<Result>): Promise<Result> {
    const { toolchain, offBecause } = await this.condition([language]);
    if (!toolchain) throw new QifaError("unavailable", `Running code is off: ${offBecause}`);
    if (!toolchain.languages.includes(language)) {
      throw new QifaError("unavailable", `The compiler for ${language} is not installed on this server yet.`);
    }
    const cells = language === "java" ? this.#javaCells : this.#plainCells;
    return this.#queue.run(owner, () => cells.use((cell) => job({ cell, toolchain, shelf: this.#shelf })));
  }

  /** Builds what the first pupil would otherwise wait for. It stays on disk, so later starts find it there. */
  async stock(): Promise<void> {
    const { toolchain } = await this.condition();
    if (!toolchain) return;
    for (const item of toolchain.languages.flatMap((language) => LANGUAGES[language].staples(toolchain))) {
      await this.#shelf.need(item);
    }
  }

  async stop(): Promise<void> {
    await Promise.all([this.#shelf.stop(), this.#plainCells.stop(), this.#javaCells.stop(), this.#latest?.condition]);
  }

  async #examine(): Promise<Condition> {
    let cell: Cell | undefined;
    try {
      cell = await Cell.open(this.backEnd, "running");
      const broken = await probe(cell);
      if (broken) return { offBecause: `the sandbox could not show that ${broken}.` };
      const toolchain = await survey(cell);
      // Cells opened before a compiler arrived cannot see it.
      this.#plainCells.empty();
      return { toolchain };
    } catch (error) {
      const reason = error instanceof QifaError ? error.cause : error;
      return {
        offBecause: `${this.backEnd.name} did not start (${reason instanceof Error ? reason.message : reason}).`,
      };
    } finally {
      await cell?.close();
    }
  }

  async #openForJava(): Promise<Cell> {
    const { toolchain } = await this.condition();
    const compiler = toolchain && (await javaCompiler({ toolchain, shelf: this.#shelf }));
    const cell = await Cell.open(this.backEnd, "running");
    if (compiler) await cell.standBy(compiler);
    return cell;
  }
}
