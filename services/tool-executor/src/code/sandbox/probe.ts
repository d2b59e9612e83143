import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Cell, StepResult } from "./cell.ts";
import { DISK_BYTES, type Limits, MAX_PROCESSES } from "./limits.ts";

interface Trial {
  promise: string;
  source: string;
  limits?: Partial<Limits>;
  holds(result: StepResult): boolean;
}

const printsTrue = ({ stdout }: StepResult) => stdout.toString() === "True\n";

/** The limits are tried at small sizes, to keep it quick, and only against a port and a folder made for the purpose. */
const trials = (port: number, folder: string): Trial[] => [
  {
    promise: "an ordinary program runs and can start another",
    source: "import os\nprint(os.system('exit 0') == 0)",
    holds: printsTrue,
  },
  { promise: "code does not run as root", source: "import os\nprint(0 not in os.getresuid())", holds: printsTrue },
  {
    promise: "the host's files and processes are hidden",
    source: `import os\nprint(os.getppid() == 1 and not os.path.exists(${JSON.stringify(folder)}))`,
    holds: printsTrue,
  },
  {
    promise: "there is no network",
    source: `import _socket\ntry: _socket.socket().connect(("127.0.0.1", ${port}))\nexcept OSError: print(True)`,
    holds: printsTrue,
  },
  {
    promise: "files are capped",
    source: `import os\ndisk = os.statvfs(".")\nprint(disk.f_blocks * disk.f_frsize <= ${DISK_BYTES} and not os.access("/shelf", os.W_OK))`,
    holds: printsTrue,
  },
  {
    promise: "processes are capped",
    source: `import _thread, time\n_thread.stack_size(1 << 16)\ntry:\n for _ in range(${MAX_PROCESSES}): _thread.start_new_thread(time.sleep, (9,))\nexcept RuntimeError: print(True)`,
    holds: printsTrue,
  },
  {
    promise: "memory is capped for the whole run",
    source: "import os, time\nos.fork(); os.fork()\nheld = b'x' * (10 << 20)\ntime.sleep(9)",
    limits: { memoryBytes: 40 << 20 },
    holds: ({ limit }) => limit === "memory",
  },
  {
    promise: "output is capped",
    source: "print('x' * 2000)",
    limits: { outputBytes: 1000 },
    holds: ({ limit }) => limit === "output",
  },
  {
    promise: "time is capped",
    source: "import time\ntime.sleep(9)",
    limits: { wallMs: 20 },
    holds: ({ limit }) => limit === "time",
  },
];

/** The first promise that the cell fails to keep, if any. */
export async function probe(cell: Pick<Cell, "run">): Promise<string | undefined> {
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const address = listener.address();
  const folder = await mkdtemp(join(tmpdir(), "qifa-probe-"));
  try {
    for (const { promise, source, limits, holds } of trials(Number(Object(address).port), folder)) {
      if (!holds(await cell.run({ argv: ["@python", "plain"], files: { "main.py": source }, limits }))) return promise;
    }
    return undefined;
  } finally {
    listener.close();
    await rm(folder, { recursive: true });
  }
}
