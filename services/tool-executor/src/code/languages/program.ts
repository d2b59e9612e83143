import type { Cause, Verdict } from "#contracts/code";
import type { Cell } from "../sandbox/cell.ts";
import type { Limits } from "../sandbox/limits.ts";
import type { Item, Shelf } from "../sandbox/shelf.ts";
import type { Toolchain } from "../sandbox/toolchain.ts";

export interface Workbench {
  cell: Cell;
  shelf: Shelf;
  toolchain: Toolchain;
}

export interface BuildOptions {
  /** `quick` builds fastest, `checked` adds the sanitisers, `traced` records coverage and who wrote what. */
  flavour: "quick" | "checked" | "traced";
  /** Expressions to evaluate in place of `main`. */
  calls?: string[];
}

export interface Finding {
  cause: Cause;
  /** The program's own lines on the stack, innermost first. */
  lines: number[];
  message?: string;
}

export interface Write {
  bytes: number;
  lines: number[];
}

export interface Execution {
  verdict: Verdict;
  stdout: string;
  stderr: string;
  cpuMs: number;
  /** The value of the call, if one was asked for. */
  returned?: string;
  finding?: Finding;
  /** Only from a traced build. */
  covered: number[];
  writes: Write[];
}

export interface Input {
  stdin?: string;
  /** One of the calls that the program was built with. */
  call?: string;
  limits?: Partial<Limits>;
}

/** A program that did not compile is one whose every run says so. */
export interface Program {
  compileMs: number;
  /** Lines that the compiler warned about. */
  warnings: number[];
  run(input: Input): Promise<Execution>;
}

export interface Language {
  /** What to put on the shelf ahead of the first run. */
  staples(toolchain: Toolchain): Item[];
  build(bench: Workbench, source: string, options: BuildOptions): Promise<Program>;
  /** For a compiler whose start costs more than its work. */
  buildTogether?(bench: Workbench, sources: string[], options: BuildOptions): Promise<Program[]>;
}
