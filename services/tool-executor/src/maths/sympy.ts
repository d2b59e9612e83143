import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Semaphore } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { QifaError } from "#contracts";
import type { AlgebraJob, Rows } from "#maths";
import { fromRoot } from "#service-kit";

interface SympyOptions {
  python: string;
  /** Jobs that run at once. Each is a fork, so one that is stuck holds up no other. */
  workers: number;
  seconds: number;
  megabytes: number;
}

const WORKER = fromRoot("services", "tool-executor", "src", "maths", "worker", "main.py");
const READY = 0;

/** One warm Python process, which forks a worker for each job. */
function startParent({ python, seconds, megabytes }: SympyOptions) {
  const child = spawn(python, ["-BEs", WORKER, String(seconds), String(megabytes)], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { PATH: process.env.PATH },
  });
  const waiting = new Map<number, (rows?: Rows) => void>();
  let lastId = READY;
  const ready = new Promise<void>((resolve) => waiting.set(READY, () => resolve()));
  const ended = new Promise<void>((resolve) => child.once("error", () => resolve()).once("exit", () => resolve()));
  // A broken pipe means that the process has ended, which `ended` reports.
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, rows }: { id: number; rows?: Rows } = JSON.parse(line);
    waiting.get(id)?.(rows);
  });
  void ended.then(() => {
    for (const [id, settle] of waiting) if (id !== READY) settle();
  });
  const started = Promise.race([ready.then(() => true), ended.then(() => false)]);

  async function run(job: AlgebraJob): Promise<Rows | undefined> {
    if (!(await started))
      throw new QifaError("unavailable", "SymPy did not start. QIFA_PYTHON must name a Python that has it.");
    const id = ++lastId;
    return new Promise((resolve) => {
      // A worker that is killed says nothing.
      const timer = setTimeout(() => waiting.get(id)?.(), seconds * 1000);
      waiting.set(id, (rows) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(rows);
      });
      child.stdin.write(`${JSON.stringify({ id, job })}\n`);
    });
  }

  return { run, ended, kill: () => child.kill() };
}

export function startSympy(options: SympyOptions) {
  const slots = new Semaphore(options.workers);
  let parent: ReturnType<typeof startParent> | undefined;

  function warmParent() {
    if (parent) return parent;
    parent = startParent(options);
    void parent.ended.then(() => {
      parent = undefined;
    });
    return parent;
  }

  // A class works on the same problem at the same time: each job runs once, however many ask.
  const results = new LRUCache<string, Rows, { job: AlgebraJob }>({
    maxSize: 4_000_000,
    sizeCalculation: (rows, key) => key.length + rows.join().length,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: { job } }) {
      await slots.acquire();
      return warmParent()
        .run(job)
        .finally(() => slots.release());
    },
  });

  warmParent();
  return {
    /** Undefined if SymPy could not do the job within its limits. */
    run: (job: AlgebraJob) => results.fetch(JSON.stringify(job), { context: { job } }),
    async stop() {
      parent?.kill();
      await parent?.ended;
    },
  };
}
