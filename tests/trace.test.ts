import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, expect, it } from "vitest";
import { useStack } from "#testing";

const spans = [];
const collector = createServer(async (request, response) => {
  for (const { resource, scopeSpans } of (await json(request)).resourceSpans) {
    const service = resource.attributes.find(({ key }) => key === "service.name").value.stringValue;
    spans.push(...scopeSpans.flatMap((scope) => scope.spans).map((span) => ({ ...span, service })));
  }
  response.end("{}");
});
await once(collector.listen(0, "127.0.0.1"), "listening");
afterAll(() => collector.close());

const stack = await useStack({
  settings: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}` },
});

it("traces a turn as one trace through every service and on to the model, without the pupil's words", async () => {
  await stack.modelIsReady();
  const pupil = await (await stack.newSchool()).add("pupil");
  await (await pupil.startChat("maths")).say("求函数 f(x)=x^2-4x+3 的最小值");

  await expect.poll(() => spans.some(({ name }) => name === "turn")).toBe(true);
  const { traceId } = spans.find(({ name }) => name === "turn");
  await expect
    .poll(() => spans.filter((span) => span.traceId === traceId).map(({ service }) => service))
    .toEqual(expect.arrayContaining(["gateway", "memory", "safety", "strategy", "tool-executor", "inference-proxy"]));

  const draft = stack.replica.requests.find(({ purpose }) => purpose === "maths-reply");
  expect(draft.headers.traceparent).toContain(traceId);
  expect(JSON.stringify(spans)).not.toMatch(/最小值|x\^2/);
});
