import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "#testing/scratch";
import { launcherSettings } from "../settings/launcher.ts";
import { downloadModel } from "./download.ts";
import { reserveLocalModel } from "./local-model.ts";
import { chatModel } from "./recipes.ts";

const weights = randomBytes(300_000);

// Takes llama-server's place: it serves the file that it was given, to the holder of its key.
const SERVER = `#!${process.execPath}
const after = (flag) => process.argv[process.argv.indexOf(flag) + 1];
require("node:http").createServer((request, response) => {
  if (request.url === "/v1/crash") process.exit(1);
  const allowed = request.headers.authorization === "Bearer " + process.env.LLAMA_API_KEY;
  response.end(allowed ? require("node:fs").readFileSync(after("--model")) : "");
}).listen(after("--port"), after("--host"));`;

beforeEach(() => {
  const server = join(scratchFolder({ "llama-server": SERVER }), "llama-server");
  chmodSync(server, 0o755);
  vi.stubEnv("QIFA_LLAMA_SERVER", server).stubEnv("QIFA_CACHE_DIR", scratchFolder());
});
afterEach(() => vi.unstubAllEnvs());

/** A hub that has one file, and whose connections break after `bytesPerTry`. */
async function startHub(bytesPerTry = weights.length) {
  const hub = createServer((request, response) => {
    if (request.url !== "/maker/tiny/resolve/main/tiny.gguf") return response.writeHead(403).end();
    const body = weights.subarray(Number(/\d+/.exec(request.headers.range ?? "0")));
    response.writeHead(request.headers.range ? 206 : 200, { etag: '"v1"', "content-length": body.length });
    if (request.method === "HEAD" || body.length <= bytesPerTry) return response.end(body);
    response.write(body.subarray(0, bytesPerTry), () => response.socket.end());
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  const close = () => hub.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${hub.address().port}`, close };
}

async function reserve(QIFA_LOCAL_MODEL, HF_ENDPOINT?) {
  const settings = launcherSettings.parse({ QIFA_LOCAL_MODEL, HF_ENDPOINT, QIFA_DATA_DIR: scratchFolder() });
  const model = await reserveLocalModel(chatModel(settings), settings);
  onTestFinished(model.stop);
  const headers = { authorization: `Bearer ${model.settings.MODEL_API_KEY}` };
  return { ...model, ask: (path = "models") => fetch(`${model.settings.MODEL_BASE_URL}/${path}`, { headers }) };
}

it("resumes a download that keeps breaking, and afterwards needs no hub", async () => {
  const hub = await startHub(70_000);
  const download = { repo: "maker/tiny", path: "tiny.gguf", folder: scratchFolder(), hubUrl: hub.url, tell() {} };
  expect(readFileSync(await downloadModel(download)).equals(weights)).toBe(true);
  hub.close();
  expect(readFileSync(await downloadModel(download)).equals(weights)).toBe(true);
});

it("serves a downloaded model at the address promised beforehand, and again after a crash", async () => {
  const model = await reserve("maker/tiny/tiny.gguf", (await startHub()).url);
  expect((await model.ask()).status).toBe(503);

  const news = [];
  const timesReady = () => news.filter((line) => line.startsWith("tiny is ready")).length;
  void model.serve((line) => news.push(line));
  await expect.poll(timesReady).toBe(1);
  await expect(model.ask("crash")).rejects.toThrow();
  await expect.poll(timesReady).toBe(2);
  expect(Buffer.from(await (await model.ask()).arrayBuffer()).equals(weights)).toBe(true);
});

it("says calmly what to do when the model cannot be downloaded", async () => {
  const model = await reserve("maker/gated/big.gguf", (await startHub()).url);
  const news = [];
  await model.serve((line) => news.push(line));
  expect(news.at(-1)).toMatch(/big.gguf is not available: the hub answered 403.*prepared replies.*HF_ENDPOINT/s);
  expect((await model.ask()).status).toBe(503);
});

it.each(["/no/such/model.gguf", "maker/tiny", "maker/../../x/y.gguf"])("refuses %s as a model", async (name) => {
  await expect(reserve(name)).rejects.toThrow("neither a file here nor a Hugging Face name");
});
