import { fork } from "node:child_process";
import { extname } from "node:path";
import { Semaphore } from "es-toolkit";
import type { Columns } from "./header.ts";
import { MAX_SHEET_BYTES } from "./problems.ts";
import type { Table } from "./table.ts";

const extension = extname(import.meta.url);
const READER = new URL(`./reader-process${extension}`, import.meta.url);
const NODE_FLAGS = ["--max-old-space-size=1024", ...(extension === ".ts" ? ["--import", "tsx"] : [])];
const TIME_LIMIT_MS = 60_000;

const readers = new Semaphore(2);

/**
 * Reads a spreadsheet in a process of its own, so that a large one stalls nobody's lesson, a hostile one can exhaust
 * only its own memory, and the parser takes up none afterwards.
 */
export async function readTable<Key extends string>(bytes: Uint8Array, columns: Columns<Key>): Promise<Table<Key>> {
  if (bytes.length > MAX_SHEET_BYTES) return { problem: { kind: "too-many-bytes" } };
  await readers.acquire();
  return new Promise<Table<Key>>((resolve, reject) => {
    fork(READER, { execArgv: NODE_FLAGS, serialization: "advanced", stdio: "ignore", timeout: TIME_LIMIT_MS })
      .once("message", (table) => resolve(table as Table<Key>))
      .once("error", reject)
      .once("close", (code, signal) =>
        signal
          ? resolve({ problem: { kind: "too-complex" } })
          : reject(new Error(`The sheet reader exited with ${code}`)),
      )
      .send({ bytes, columns });
  }).finally(() => readers.release());
}
