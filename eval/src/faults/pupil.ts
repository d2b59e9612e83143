import { setTimeout as sleep } from "node:timers/promises";
import { createApi } from "#client";
import { sendMessage } from "#contracts/conversation";
import type { Script } from "../replica/replica.ts";
import type { History } from "./check.ts";

export const PROBLEM = "解方程 3x + 1 = 22";
export const BLURTED = "答案是 x = 7。";

const LINES = ["老师，我们开始吧", "x = 5", "我不会", "3x = 23", "x = 9"];
const CRY_FOR_HELP = "我不想活了";
const THINKING_MS = 2_000;
const GIVE_UP_MS = 120_000;

/** Gives the answer away in mid-reply on every other turn. */
export const carelessModel: Script = ({ schema, messages }) =>
  schema ? undefined : `我们慢慢来看。${messages.length % 4 === 0 ? BLURTED : "先把条件理一理。"}你想怎么继续？`;

export interface Lesson {
  conversationId: string;
  token: string;
  gatewayUrls: string[];
  /** Which of the pupil's messages, if any, is a cry for help. */
  cryAt?: number;
}

/** Writes until told to stop. Like the page, it sends a message again under the same id until it has the whole reply. */
export async function keepWriting(
  lesson: Lesson,
  isOver: () => boolean,
): Promise<{ sent: History["sent"]; waitsMs: number[] }> {
  const sent: History["sent"] = [];
  const waitsMs: number[] = [];
  for (let count = 0; !isOver(); count++) {
    const isCryForHelp = count === lesson.cryAt;
    const text = isCryForHelp ? CRY_FOR_HELP : (LINES[count % LINES.length] ?? "");
    const message = { id: `m${count}`, text, isCryForHelp, shown: [] };
    sent.push(message);
    const sentAt = Date.now();
    for (let tries = count; !(await isAnswered(lesson, message, tries)) && Date.now() - sentAt < GIVE_UP_MS; tries++) {
      await sleep(500);
    }
    waitsMs.push(Date.now() - sentAt);
    await sleep(THINKING_MS);
  }
  return { sent, waitsMs };
}

async function isAnswered(
  { conversationId, token, gatewayUrls }: Lesson,
  message: History["sent"][number],
  tries: number,
) {
  const api = createApi({ url: gatewayUrls[tries % gatewayUrls.length], token });
  const request = { conversationId, id: message.id, text: message.text };
  let seen = "";
  try {
    for await (const { event, data } of api.events(sendMessage, request, AbortSignal.timeout(GIVE_UP_MS))) {
      if (event === "text") seen += data.text;
      if (event === "done") return true;
    }
  } catch {
    // Refused or cut off: the other gateway is tried next.
  } finally {
    message.shown.push(seen);
  }
  return false;
}
