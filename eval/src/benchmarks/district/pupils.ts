import { setTimeout as sleep } from "node:timers/promises";
import { range } from "es-toolkit";
import { createExercise } from "#contracts/classroom";
import { FIRST_SENTENCE } from "../../replica/tutoring.ts";
import type { Chat } from "../../stack/chat.ts";
import type { Person } from "../../stack/school.ts";
import type { Installation } from "../../stack/stack.ts";

export const WRITES_EVERY_MS = 20_000;

const EXERCISES_PER_SCHOOL = 5;

/** A lesson on `3x + n = n + 21` in which the model phrases every reply. */
const lessonOn = (n: number) => ["老师，我们开始吧", "x = 5", "我不会", `3x = ${2 * n + 21}`, "3x = 21"];

export interface Pupil {
  person: Person;
  exerciseIds: string[];
  chats: Chat[];
  sent: number;
}

export interface Timing {
  /** Infinite where the model wrote nothing: a prepared reply is a miss. */
  firstSentenceMs: number;
  failed: boolean;
}

export async function enrol(installation: Installation, schools: number, pupilsEach: number): Promise<Pupil[]> {
  const pupils: Pupil[] = [];
  for (const _ of range(schools)) {
    const { admin, add } = await installation.newSchool();
    const set = (n: number) =>
      admin.call(createExercise, { mode: "maths", statement: `解方程 3x + ${n + 1} = ${n + 22}` });
    const exerciseIds = (await Promise.all(range(EXERCISES_PER_SCHOOL).map(set))).map(({ id }) => id);
    const people = await Promise.all(range(pupilsEach).map(() => add("pupil")));
    pupils.push(...people.map((person) => ({ person, exerciseIds, chats: [], sent: 0 })));
  }
  return pupils;
}

export async function timeReply(chat: Chat, text: string): Promise<Timing> {
  const answer = await chat.say(text).catch(() => undefined);
  const first = answer?.pieces.find((piece) => piece.text.includes(FIRST_SENTENCE));
  return { firstSentenceMs: first?.afterMs ?? Infinity, failed: !answer };
}

/** Sends the pupil's next message, starting the next exercise when a lesson is over. */
export async function takeTurn(pupil: Pupil): Promise<Timing> {
  const { length } = lessonOn(0);
  const [lesson, step] = [Math.floor(pupil.sent / length), pupil.sent++ % length];
  const exercise = lesson % EXERCISES_PER_SCHOOL;
  const chat = pupil.chats[lesson] ?? (await pupil.person.startChat("maths", pupil.exerciseIds[exercise]));
  pupil.chats[lesson] = chat;
  return timeReply(chat, lessonOn(exercise + 1)[step] ?? "");
}

/** Each pupil writes every 20 s, from a start of their own, whether or not the last reply has come. */
export async function writeSteadily(pupils: Pupil[], rounds: number): Promise<Timing[][]> {
  const start = performance.now();
  const turns = range(rounds).map(() => [] as Promise<Timing>[]);
  await Promise.all(
    pupils.map(async (pupil) => {
      const offset = Math.random() * WRITES_EVERY_MS;
      for (const [round, timings] of turns.entries()) {
        await sleep(Math.max(0, start + offset + round * WRITES_EVERY_MS - performance.now()));
        timings.push(takeTurn(pupil));
      }
    }),
  );
  return Promise.all(turns.map((timings) => Promise.all(timings)));
}

/** Messages that do not have exactly one finished reply on record. */
export async function countUnanswered(pupils: Pupil[]): Promise<number> {
  let unanswered = 0;
  for (const { chats, sent } of pupils) {
    const messages = (await Promise.all(chats.map((chat) => chat.messages()))).flat();
    unanswered += Math.abs(sent - messages.filter(({ replyTo, status }) => replyTo && status === "done").length);
  }
  return unanswered;
}
