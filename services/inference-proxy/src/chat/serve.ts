import { hash } from "node:crypto";
import { isJSON, sumBy } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { type ChatEvent, type ChatInput, chat } from "#contracts/inference";
import { currentTraceparent, type Kit } from "#service-kit";
import type { Settings } from "../config.ts";
import { estimateTokens } from "../context/budget.ts";
import type { Core } from "../core.ts";
import { deadlineFor, isSafetyCheck, type Job, schoolOf } from "../pool/job.ts";
import { affinityOf } from "../routing/affinity.ts";
import { Broadcast } from "./broadcast.ts";
import { reply } from "./reply.ts";
import { textOf } from "./request.ts";

const SHARED_REPLIES = { max: 500, ttl: 60 * 60_000 };

export function serveChat(kit: Kit<Settings>, core: Core): void {
  const shared = new LRUCache<string, Broadcast<ChatEvent>>(SHARED_REPLIES);

  function ask(input: ChatInput, school: string): Broadcast<ChatEvent> {
    return new Broadcast((emit, signal) => {
      const texts = input.messages.map(textOf);
      const job: Job = {
        school,
        signal,
        priority: input.priority,
        purpose: input.purpose,
        affinity: affinityOf({ ...input, school, texts }),
        promptTokens: sumBy(texts, estimateTokens),
        deadline: deadlineFor(input, kit.settings),
        traceparent: currentTraceparent(),
        onQueued: () => emit({ type: "queued" }),
      };
      const pool = isSafetyCheck(input) ? core.pools.safety : core.pools.chat;
      return core.run(pool, job, (attempt) => reply(input, school, attempt, emit));
    });
  }

  function askOnce(input: ChatInput, school: string): Broadcast<ChatEvent> {
    const { messages, temperature, maxTokens, schema, tools, priority } = input;
    const key = hash("sha256", JSON.stringify([school, priority, messages, temperature, maxTokens, schema, tools]));
    const earlier = shared.get(key);
    if (earlier && !earlier.isCancelled) {
      core.ledger.record({ school, purpose: input.purpose }, { requests: 1, sharedReplies: 1 });
      return earlier;
    }
    const asked = ask(input, school);
    shared.set(key, asked);
    void asked.ended.then(
      () => isWorthKeeping(input, asked.events) || (shared.peek(key) === asked && shared.delete(key)),
    );
    return asked;
  }

  kit.serveStream(chat, async function* (input, { caller }, signal) {
    const asked = (input.impersonal ? askOnce : ask)(input, schoolOf(caller));
    for await (const event of asked.read(signal)) {
      // The wait may be long over by the time that a later reader comes to it.
      if (event.type !== "queued" || event === asked.events.at(-1)) yield event;
    }
  });
}

function isWorthKeeping({ schema }: ChatInput, events: ChatEvent[]): boolean {
  const last = events.at(-1);
  const text = events.map((event) => (event.type === "text" ? event.text : "")).join("");
  return last?.type === "finished" && last.reason === "stop" && (schema ? isJSON(text) : text.trim() !== "");
}
