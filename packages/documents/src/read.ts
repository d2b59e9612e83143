import { fork } from "node:child_process";
import { readFile } from "node:fs/promises";
import { getPriority, setPriority } from "node:os";
import { extname } from "node:path";
import { Semaphore } from "es-toolkit";
import type { Contents, ReadOptions } from "./block.ts";
import { type DocumentProblem, MAX_DOCUMENT_BYTES } from "./problems.ts";

export interface DocumentFile {
  name: string;
  bytes: Uint8Array;
}
export type Reading = Contents | { problem: DocumentProblem };
export type ReaderMessage = { share: number } | { reading: Reading };

const FROM_SOURCE = extname(import.meta.url) === ".ts";
const READER = new URL(`./reader-process${extname(import.meta.url)}`, import.meta.url);
const NODE_FLAGS = ["--max-old-space-size=1024", ...(FROM_SOURCE ? ["--import", "tsx", "--conditions=source"] : [])];
const TIME_LIMIT_MS = 10 * 60_000;
const MEMORY_LIMIT_KB = 1536 * 1024;
// Lessons come first, and yet a busy server still gets through an import.
const BACKGROUND_PRIORITY = 6;

const readers = new Semaphore(2);

/** The heap's limit does not count buffers, which is where a compressed stream unpacks. */
async function residentKb(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0);
}

/**
 * Reads a file in a process of its own. Unlike a thread, a process can be held to a memory limit and given a low
 * priority, so no file slows or ends a lesson.
 */
export async function readDocument(
  file: DocumentFile,
  { images, onProgress, signal }: ReadOptions & { signal?: AbortSignal } = {},
): Promise<Reading> {
  if (file.bytes.length > MAX_DOCUMENT_BYTES) return { problem: "too-many-bytes" };
  await readers.acquire();
  let watch: NodeJS.Timeout | undefined;
  return new Promise<Reading>((resolve, reject) => {
    const reader = fork(READER, {
      execArgv: NODE_FLAGS,
      serialization: "advanced",
      stdio: ["pipe", "ignore", "ignore", "ipc"],
      timeout: TIME_LIMIT_MS,
      killSignal: "SIGKILL",
      signal,
    });
    // Set at once, since on Linux only the threads that it has yet to start take this on.
    if (reader.pid) setPriority(reader.pid, Math.max(getPriority(), BACKGROUND_PRIORITY));
    // A message would be copied whole on this thread. If the pipe breaks, the reader's exit says why.
    reader.stdin?.on("error", () => {}).end(file.bytes);
    watch = setInterval(async () => (await residentKb(reader.pid)) > MEMORY_LIMIT_KB && reader.kill("SIGKILL"), 100);
    reader
      .on("message", (message: ReaderMessage) =>
        "reading" in message ? resolve(message.reading) : onProgress?.(message.share),
      )
      .on("error", reject)
      .once("close", (code, ended) =>
        ended === "SIGKILL" || ended === "SIGABRT"
          ? resolve({ problem: "too-complex" })
          : reject(new Error(`The document reader exited with ${ended ?? code}`)),
      )
      .send({ name: file.name, images });
  }).finally(() => {
    clearInterval(watch);
    readers.release();
  });
}
