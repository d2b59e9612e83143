import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { mkdir, open, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { withLock } from "../processes/lock.ts";
import type { HubFile } from "./source.ts";

const STALLED_AFTER_MS = 60_000;

export interface Hub {
  folder: string;
  hubUrl: string;
  accessToken?: string;
  tell(news: string): void;
}

type Download = Hub & HubFile;

/** The path of a Hugging Face file in the folder. A broken download is resumed, and a whole one needs no network. */
export async function downloadModel(download: Download): Promise<string> {
  const file = join(download.folder, download.repo, download.path);
  await mkdir(dirname(file), { recursive: true });
  await withLock(`${file}.lock`, async () => existsSync(file) || (await fetchInto(file, download)));
  return file;
}

async function fetchInto(file: string, { repo, path, hubUrl, accessToken, tell }: Download): Promise<void> {
  const url = `${hubUrl.replace(/\/$/, "")}/${repo}/resolve/main/${path}`;
  const headers = { "accept-encoding": "identity", ...(accessToken && { authorization: `Bearer ${accessToken}` }) };
  const head = await fetch(url, { method: "HEAD", headers, signal: AbortSignal.timeout(STALLED_AFTER_MS) });
  if (!head.ok) throw new Error(`the hub answered ${head.status}`);
  const size = Number(head.headers.get("content-length"));
  // A school network's sign-in or block page also answers 200, and must not be kept as the model.
  if (!size || head.headers.get("content-type")?.includes("html")) throw new Error(`${hubUrl} did not offer a file`);

  // Named after the version, so that the halves of two versions are never joined.
  const partial = `${file}.${createHash("sha256")
    .update(`${head.headers.get("etag")} ${size}`)
    .digest("hex")
    .slice(0, 8)}.part`;
  const fetched = () => statSync(partial, { throwIfNoEntry: false })?.size ?? 0;
  const report = () =>
    tell(`downloading ${basename(path)}, ${Math.floor(fetched() / 1e6)} of ${Math.ceil(size / 1e6)} MB.`);

  report();
  const reports = setInterval(report, 15_000);
  try {
    for (let from = fetched(); from < size; from = fetched()) {
      const failure = await append(partial, url, from, headers).catch((error) => error);
      if (fetched() <= from) throw failure ?? new Error("the download stopped short");
    }
  } finally {
    clearInterval(reports);
  }
  await rename(partial, file);
}

async function append(partial: string, url: string, from: number, headers: Record<string, string>): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error("the download stalled")), STALLED_AFTER_MS);
  try {
    const response = await fetch(url, { headers: { ...headers, range: `bytes=${from}-` }, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
    // A mirror that ignores the range sends the file from its start.
    const output = await open(partial, response.status === 206 ? "a" : "w");
    try {
      for await (const chunk of response.body) {
        timer.refresh();
        await output.appendFile(chunk);
      }
      await output.sync();
    } finally {
      await output.close();
    }
  } finally {
    clearTimeout(timer);
  }
}
