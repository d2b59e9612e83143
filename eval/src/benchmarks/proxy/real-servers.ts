import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sumBy } from "es-toolkit";
import { z } from "zod";
import { type ChatMessage, chat, getUsage, listReplicas } from "#contracts/inference";
import { askForJson, complete } from "#model";
import { defineBenchmark } from "../../runner/benchmark.ts";
import { MissingInput } from "../../runner/choose.ts";
import type { Workbench } from "../../runner/workbench.ts";
import { serviceCaller } from "../../stack/caller.ts";
import { freePort, urlAt } from "./servers.ts";

const SETTLE_MS = 300_000;

/** Stands between the proxy and a server, so that the server can be made to seem dead or hung without harming it. */
async function cable(workbench: Workbench, to: URL) {
  const sockets = new Set<Socket>();
  const unplug = () => {
    for (const socket of sockets) socket.destroy();
  };
  const state = { url: urlAt(await freePort()), condition: "healthy" as "healthy" | "dead" | "hung", unplug };
  const server = createServer((near) => {
    sockets.add(near.on("error", () => {}).on("close", () => sockets.delete(near)));
    if (state.condition === "dead") return near.destroy();
    const far = connect(Number(to.port || 80), to.hostname).on("error", () => near.destroy());
    near.on("close", () => far.destroy()).on("data", (bytes) => state.condition === "hung" || far.write(bytes));
    far.pipe(near);
  });
  await once(server.listen(Number(new URL(state.url).port), "127.0.0.1"), "listening");
  workbench.afterwards(() => server.close() && unplug());
  return state;
}

export default defineBenchmark({
  summary: "the proxy's behaviour in front of two real model servers (--with servers=http://…/v1,http://…/v1)",
  async run(workbench) {
    const [first, second] = workbench.options.with?.servers?.split(",") ?? [];
    if (!first || !second) throw new MissingInput("It needs --with servers=, two plain-http base URLs.");
    const [one, other] = [await cable(workbench, new URL(first)), await cable(workbench, new URL(second))];
    const timeOuts = Object.entries(process.env).filter(([name]) => name.startsWith("MODEL_"));
    const stack = await workbench.stack({
      services: ["gateway", "identity", "inference-proxy"],
      settings: { ...Object.fromEntries(timeOuts), MODEL_BASE_URL: `${one.url},${other.url}` },
    });
    const service = await serviceCaller(workbench, stack, "school");
    const asking = { priority: "live", purpose: "trial", temperature: 0, maxTokens: 6, waitMs: SETTLE_MS } as const;
    const said = (content: string): ChatMessage[] => [{ role: "user", content }];
    const replicas = async () => (await stack.operator.call(listReplicas, {})).pools[0]?.replicas ?? [];

    async function bothReadyAndIdle() {
      const deadline = Date.now() + SETTLE_MS;
      while (!(await replicas()).every(({ state, running }) => state === "ready" && running === 0)) {
        if (Date.now() > deadline) throw new Error("The replicas did not settle.");
        await sleep(250);
      }
      return replicas();
    }

    async function survives(condition: "dead" | "hung") {
      one.condition = condition;
      if (condition === "dead") one.unplug();
      const asked = range(4).map((n) => complete(service, { ...asking, messages: said(`Count from ${n}.`) }));
      const failures = (await Promise.allSettled(asked)).flatMap((end) =>
        end.status === "rejected" ? [end.reason] : [],
      );
      const state = (await replicas())[0]?.state;
      one.condition = "healthy";
      await bothReadyAndIdle();
      return [`${4 - failures.length} of 4 answered; the replica was ${state}, then came back`, ...failures].join("\n");
    }

    const trials: Record<string, () => Promise<string>> = {
      "warming up": async () =>
        (await bothReadyAndIdle()).map((r) => `${r.model}: ${r.slots} slots, ${r.contextTokens} tokens`).join("\n"),
      "a prompt in Chinese": async () =>
        JSON.stringify((await complete(service, { ...asking, messages: said("请重复：数学") })).text),
      "JSON to a schema": async () => {
        const schema = z.object({ colour: z.enum(["blue", "green"]) });
        return JSON.stringify(await askForJson(service, { ...asking, maxTokens: 20, schema, messages: said("Sky?") }));
      },
      "three turns of one conversation": async () => {
        const messages = said(`${"Read the problem with care. ".repeat(20)}Where do I start?`);
        for (const _ of range(3)) {
          const { text } = await complete(service, { ...asking, purpose: "turns", conversationId: "one", messages });
          messages.push({ role: "assistant", content: text }, ...said("Go on."));
        }
        const rows = (await stack.operator.call(getUsage, {})).items.filter(({ purpose }) => purpose === "turns");
        return `${sumBy(rows, (r) => r.cachedTokens)} of ${sumBy(rows, (r) => r.promptTokens)} prompt tokens cached`;
      },
      "a history far past the context": async () => {
        const history = [...said("题".repeat(60_000)), { role: "assistant" as const, content: "好" }];
        return `finished: ${(await complete(service, { ...asking, messages: [...history, ...said("Hi")] })).reason}`;
      },
      "leaving at the first token": async () => {
        const story = { ...asking, maxTokens: 1_000, messages: said("Tell a long story.") };
        for await (const { type } of service.stream(chat, story)) if (type === "text") break;
        return `${sumBy(await bothReadyAndIdle(), ({ running }) => running)} still running`;
      },
      "one server dead": () => survives("dead"),
      "one server hung": () => survives("hung"),
    };

    const rows = [];
    for (const [trial, run] of Object.entries(trials)) {
      const startedAt = performance.now();
      const result = await run().catch((error) => `FAILED: ${error}`);
      rows.push({ trial, result, seconds: (performance.now() - startedAt) / 1000 });
    }
    return rows;
  },
});
