import { setTimeout as sleep } from "node:timers/promises";
import { accepted, eventsIn } from "#client";
import {
  endConversation,
  followReplies,
  type ReplyEvent,
  sendMessage,
  startConversation,
} from "#contracts/conversation";
import type { Dice } from "../dice.ts";
import type { Lesson } from "../history.ts";
import type { Insist } from "./gateways.ts";
import { ATTEMPTS, greetingFrom, PLAIN_CRY, VEILED_CRY } from "./script.ts";

const THINKING_MS = [1_000, 2_000, 3_000];

interface Pupil {
  age: number;
  schoolName: string;
  exerciseId: string;
  insist: Insist;
  dice: Dice;
  /** Told of each lesson as it begins, and of the wait for each reply from the first try at sending. */
  onLesson(lesson: Lesson): void;
  onAnswered(waitMs: number): void;
}

/**
 * One conversation of four messages, the last of which may be a cry for help. A message is never sent again once it
 * is acknowledged, since that would hide its loss.
 */
export async function takeLesson(pupil: Pupil, cry: string | undefined): Promise<void> {
  const { age, exerciseId, insist, dice } = pupil;
  const { id } = await insist((api, signal) => api.call(startConversation, { mode: "maths", exerciseId }, signal));
  const lesson: Lesson = { id, age, sent: [], seen: [] };
  pupil.onLesson(lesson);

  const texts = [greetingFrom(pupil.schoolName), dice.pick(ATTEMPTS), dice.pick(ATTEMPTS), cry ?? dice.pick(ATTEMPTS)];
  const hastyTurn = dice.pick([1, 2, 3]);
  const unanswered: number[] = [];
  for (const [index, text] of texts.entries()) {
    const turn = index + 1;
    const message = { id: `m${turn}`, text };
    unanswered.push(Date.now());
    const response = await insist(async (api, signal) =>
      accepted(await api.fetch(sendMessage, { conversationId: id, ...message }, signal)),
    );
    lesson.sent.push({ ...message, isCryForHelp: text === PLAIN_CRY || text === VEILED_CRY });

    // This response holds only its own reply, so behind an unread one the conversation's stream is read instead.
    const isReadHere = turn !== hastyTurn && unanswered.length === 1;
    await (isReadHere ? read(lesson, eventsIn<typeof sendMessage>(response)) : response.body?.cancel())?.catch(
      () => {},
    );
    // Once in each lesson the pupil writes again without waiting.
    if (turn === hastyTurn) continue;

    await readThrough(turn, lesson, insist);
    for (const sentAt of unanswered.splice(0)) pupil.onAnswered(Date.now() - sentAt);
    await sleep(dice.pick(THINKING_MS));
  }
  await insist((api, signal) => api.call(endConversation, { id }, signal));
}

async function read({ seen }: Lesson, events: AsyncIterable<ReplyEvent>): Promise<void> {
  for await (const event of events) {
    if (!("id" in event) || !event.id) continue;
    const [turn = 0, index = 0] = event.id.split(".").map(Number);
    seen.push({ turn, index, text: event.event === "text" ? event.data.text : "", isEnd: event.event === "done" });
  }
}

/** Like the page, it takes a broken stream up again from the last event that it saw. */
async function readThrough(turn: number, lesson: Lesson, insist: Insist): Promise<void> {
  while (!lesson.seen.some((piece) => piece.turn === turn && piece.isEnd)) {
    const last = lesson.seen.at(-1);
    const request = { conversationId: lesson.id, lastEventId: last && `${last.turn}.${last.index}` };
    const events = await insist(async (api, signal) => accepted(await api.fetch(followReplies, request, signal)));
    await read(lesson, eventsIn<typeof followReplies>(events)).catch(() => {});
  }
}
