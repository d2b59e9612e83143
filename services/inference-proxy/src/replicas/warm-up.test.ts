import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { streamChat } from "../upstream/chat-stream.ts";
import { describe, warmChat } from "./warm-up.ts";

const probing = { signal: new AbortController().signal, onToken() {} };
const OK = `data: ${JSON.stringify({ choices: [{ delta: { content: "OK" }, finish_reason: "stop" }] })}\n\n`;

async function serverThat(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/v1` };
}

it("reads llama.cpp's slots and context, and does not ask it to keep a connection", async () => {
  const pages = {
    "/v1/models": { data: [{ id: "local", owned_by: "llamacpp" }] },
    "/props": { total_slots: 2, default_generation_settings: { n_ctx: 4096 } },
  };
  let connection: string;
  const endpoint = await serverThat((request, response) => {
    connection = request.headers.connection;
    response.end(JSON.stringify(pages[request.url]) ?? OK);
  });
  const found = await describe(endpoint, undefined, probing.signal);
  expect(await warmChat({ ...endpoint, ...found }, found, probing)).toMatchObject({ slots: 2, contextTokens: 4096 });
  expect(connection).toBe("close");
});

it("leaves vLLM's own fields out for a server that refuses them", async () => {
  const endpoint = await serverThat(async (request, response) =>
    "cache_salt" in (await json(request)) ? response.writeHead(422).end("{}") : response.end(OK),
  );
  expect(await warmChat(endpoint, { model: "strict" }, probing)).toMatchObject({ takesExtras: false });
});

it.each([
  [200, { data: [] }],
  [404, { error: "no such route" }],
])("uses a server that answers a request for its models with %i %j", async (status, list) => {
  const endpoint = await serverThat((request, response) =>
    request.url === "/v1/models" ? response.writeHead(status).end(JSON.stringify(list)) : response.end(OK),
  );
  const found = await describe(endpoint, undefined, probing.signal);
  expect(await warmChat(endpoint, found, probing)).toMatchObject({ model: "default" });
});

it("reads an answer that comes whole though a stream was asked for, under another word for stop", async () => {
  const answer = { choices: [{ message: { content: "好。" }, finish_reason: "eos_token" }] };
  const endpoint = await serverThat((_, response) =>
    response.writeHead(200, { "content-type": "application/json; charset=utf-8" }).end(JSON.stringify(answer)),
  );
  const texts = [];
  const listener = { onToken() {}, onChunk: ({ choices }) => texts.push(choices[0].delta.content) };
  expect(await streamChat(endpoint, { body: { stream: true }, signal: probing.signal }, listener)).toBe("stop");
  expect(texts).toEqual(["好。"]);
});
