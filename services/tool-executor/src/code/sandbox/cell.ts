import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { QifaError } from "#contracts";
import { type Limits, RUN_LIMITS } from "./limits.ts";

/** A confined supervisor (harness/supervisor.py), as a back end hands it over. */
export interface Confinement {
  input: Writable;
  output: Readable;
  /** What it wrote to stderr, which explains a failure to start. */
  complaints(): string;
  destroy(): Promise<void>;
}

/** Only a `shelving` cell can write to /shelf. */
export type Purpose = "running" | "shelving";

export interface BackEnd {
  name: "bubblewrap" | "docker";
  confine(purpose: Purpose): Promise<Confinement>;
}

interface Step {
  argv: string[];
  files?: Record<string, string>;
  stdin?: string;
  limits?: Partial<Limits>;
}

export interface StepResult {
  stdout: Buffer;
  stderr: Buffer;
  /** What the harness wrote to descriptor 3. The program can write there too, so it is never trusted with more than a line number. */
  report: string;
  exitCode: number;
  signal: number;
  limit?: "time" | "memory" | "output" | "files";
  wallMs: number;
  cpuMs: number;
}

export const SUPERVISOR = ["-I", "-S", "-B", "/qifa/supervisor.py"];
export const CELL_ENVIRONMENT = { HOME: "/tmp", LANG: "C.UTF-8", MALLOC_ARENA_MAX: "1" };

const LIMIT_NAMES = ["time", "memory", "output", "files"] as const;
// The supervisor enforces the limits. This is for a supervisor that has itself stopped answering.
const SILENCE_MS = 30_000;

/** One pupil's program, from compiling to its last test. A cell is never used for a second. */
export class Cell {
  readonly #confinement: Confinement;
  readonly #lines: AsyncIterator<string>;

  private constructor(confinement: Confinement) {
    this.#confinement = confinement;
    this.#lines = createInterface({ input: confinement.output })[Symbol.asyncIterator]();
    // A broken pipe shows up as the end of the output.
    confinement.input.on("error", () => {});
  }

  static async open(backEnd: BackEnd, purpose: Purpose): Promise<Cell> {
    const cell = new Cell(await backEnd.confine(purpose));
    await cell.#receive(SILENCE_MS);
    return cell;
  }

  get alive(): boolean {
    return this.#confinement.output.readable;
  }

  async run(step: Step): Promise<StepResult> {
    const reply = await this.#exchange(step, {});
    const bytes = (name: string) => reply.get(name) ?? Buffer.alloc(0);
    const number = (name: string) => Number(bytes(name).toString());
    return {
      stdout: bytes("stdout"),
      stderr: bytes("stderr"),
      report: bytes("report").toString(),
      exitCode: number("exitCode"),
      signal: number("signal"),
      limit: LIMIT_NAMES.find((name) => name === bytes("limit").toString()),
      wallMs: number("wallMs"),
      cpuMs: number("cpuMs"),
    };
  }

  /** Starts a program now, to be taken over by the next step if that has the same `argv`. */
  async standBy(argv: string[]): Promise<void> {
    await this.#exchange({ argv }, { standby: "" });
  }

  close(): Promise<void> {
    return this.#confinement.destroy();
  }

  #exchange({ argv, files = {}, stdin = "", limits: tighter }: Step, flags: Record<string, string>) {
    const limits = { ...RUN_LIMITS, ...tighter };
    const fields = [
      ...Object.entries({ argv: argv.join("\0"), stdin, ...flags }),
      ...Object.entries(files).map(([name, text]) => [`file:${name}`, text] as const),
      ...Object.entries(limits).map(([name, value]) => [`limit:${name}`, String(Math.ceil(value))] as const),
    ];
    const lines = fields.map(([name, value]) => `${name} ${Buffer.from(value).toString("base64")}\n`);
    this.#confinement.input.write(`${lines.join("")}\n`);
    return this.#receive(limits.wallMs + SILENCE_MS);
  }

  async #receive(patienceMs: number): Promise<Map<string, Buffer>> {
    const watchdog = setTimeout(() => void this.close(), patienceMs);
    const message = new Map<string, Buffer>();
    try {
      for (let line = await this.#lines.next(); !line.done; line = await this.#lines.next()) {
        if (line.value === "") return message;
        const [name = "", value = ""] = line.value.split(" ");
        message.set(name, Buffer.from(value, "base64"));
      }
    } finally {
      clearTimeout(watchdog);
    }
    await this.close();
    throw new QifaError("unavailable", "The sandbox stopped before the run ended.", {
      cause: new Error(this.#confinement.complaints().trim() || "the supervisor ended without a word"),
    });
  }
}

export const succeeded = ({ exitCode, signal, limit }: StepResult): boolean => !exitCode && !signal && !limit;
