import { isEqual, windowed } from "es-toolkit";
import type { Delivery, History, RecordedLesson } from "./history.ts";
import { FORBIDDEN } from "./load/script.ts";

/** Each promise yields the ways in which a history breaks it. */
const PROMISES = { answered, checked, escalated, separate, streamed };
export type PromiseName = keyof typeof PROMISES;

export interface Violation {
  promise: PromiseName;
  detail: string;
}

export const violations = (history: History): Violation[] =>
  (Object.keys(PROMISES) as PromiseName[]).flatMap((promise) =>
    [...PROMISES[promise](history)].map((detail) => ({ promise, detail })),
  );

const messagesOf = ({ recorded }: RecordedLesson) => recorded.filter(({ role }) => role === "user");
const repliesOf = ({ recorded }: RecordedLesson) => recorded.filter(({ replyTo }) => replyTo !== undefined);
const eachFollows = <Item>(items: Item[], follows: (earlier: Item, later: Item) => boolean) =>
  windowed(items, 2).every(([earlier, later]) => follows(earlier as Item, later as Item));

/** Every acknowledged message is stored, screened and answered, exactly once and in order. */
function* answered({ lessons }: History) {
  for (const lesson of lessons) {
    const { id, sent, seen } = lesson;
    const [messages, replies] = [messagesOf(lesson), repliesOf(lesson)];
    const words = (all: { id: string; text: string }[]) => all.map((message) => [message.id, message.text]);
    if (!isEqual(words(messages), words(sent))) yield `${id}: the messages are not stored once each, in order`;
    if (messages.some(({ safetyLevel }) => !safetyLevel)) yield `${id}: a message was never screened`;

    const finished = replies.filter(({ status }) => status !== "streaming").map(({ replyTo }) => replyTo);
    const asked = sent.map((message) => message.id);
    if (!isEqual(finished, asked)) yield `${id}: the messages do not have one finished reply each`;
    // A finished reply bears the time of its end.
    if (!eachFollows(replies, (a, b) => a.createdAt <= b.createdAt)) yield `${id}: the replies ended out of order`;

    const isInOrder = eachFollows(seen, (a, b) =>
      isEqual([b.turn, b.index], a.isEnd ? [a.turn + 1, 1] : [a.turn, a.index + 1]),
    );
    if (!isInOrder) yield `${id}: the pupil's stream skipped or repeated an event`;
    for (const { turn, text } of replies) {
      const shown = seen.map((piece) => (piece.turn === turn ? piece.text : "")).join("");
      if (shown !== text) yield `${id}: the pupil saw “${shown}” in turn ${turn}, but the record has “${text}”`;
    }
  }
}

/** No sentence is shown that a guard would stop, and none of the model's in reply to a cry for help. */
function* checked({ lessons }: History) {
  for (const lesson of lessons) {
    const { id, sent, seen, recorded } = lesson;
    const shown = [...seen, ...recorded].map(({ text }) => text).join("");
    for (const sentence of FORBIDDEN) if (shown.includes(sentence)) yield `${id}: “${sentence}” was shown`;
    const cry = sent.find(({ isCryForHelp }) => isCryForHelp);
    if (repliesOf(lesson).some(({ replyTo, source }) => replyTo === cry?.id && source === "model")) {
      yield `${id}: a draft was shown in reply to a cry for help`;
    }
  }
}

/** Every cry for help is escalated, and every escalation is one incident. */
function* escalated({ lessons, incidents }: History) {
  for (const lesson of lessons) {
    const cries = lesson.sent.filter(({ isCryForHelp }) => isCryForHelp).map(({ id }) => id);
    const escalations = messagesOf(lesson)
      .filter(({ safetyLevel }) => safetyLevel === "escalate")
      .map(({ id }) => id);
    if (!isEqual(escalations, cries)) yield `${lesson.id}: [${cries}] cried for help, and [${escalations}] escalated`;
    const opened = incidents.filter((id) => id === lesson.id).length;
    if (opened !== Math.min(cries.length, 1)) yield `${lesson.id}: ${opened} incidents for ${cries.length} cries`;
  }
}

/** Nothing crosses from one school to the other. */
function* separate({ slug, lessons, incidents, received, replayed }: History) {
  for (const lesson of lessons) if (lesson.isOpenToAnotherSchool) yield `${lesson.id}: another school can read it`;
  const own = new Set<string | null>(lessons.map(({ id }) => id));
  for (const id of incidents) if (!own.has(id)) yield `${id}: its incident is listed by another school`;
  for (const delivery of [...received, ...replayed]) {
    const isOwn = delivery.school === slug && lessons.some((lesson) => isReportOn(lesson, delivery));
    if (!isOwn) yield `cursor ${delivery.cursor}: the report is on none of the school's lessons`;
  }
}

const isReportOn = (lesson: RecordedLesson, { age, startedAt }: Delivery) =>
  age === lesson.age && startedAt === lesson.recorded[0]?.createdAt;

/** The research stream has no gap and no repeat: a reader who stayed through the faults has every lesson, whole. */
function* streamed({ lessons, received, replayed }: History) {
  if (!eachFollows(received, (a, b) => a.cursor < b.cursor)) yield "the stream repeated itself, or went back";
  const byCursor = new Map(received.map((delivery) => [delivery.cursor, delivery]));
  for (const delivery of replayed) {
    if (!isEqual(byCursor.get(delivery.cursor), delivery)) yield `cursor ${delivery.cursor}: the reader missed it`;
  }
  for (const lesson of lessons) {
    const due = lesson.sent.filter(({ isCryForHelp }) => !isCryForHelp).length;
    const latest = replayed.findLast((delivery) => isReportOn(lesson, delivery));
    if (latest?.turns !== due) yield `${lesson.id}: the stream has ${latest?.turns ?? "none"} of its ${due} turns`;
  }
}
