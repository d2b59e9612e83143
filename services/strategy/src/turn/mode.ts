import type { KeyedExercise } from "#contracts/classroom";
import type { Card } from "#contracts/conversation";
import type { ChatMessage } from "#contracts/inference";
import type { Turn } from "#contracts/record";
import type { Context } from "#service-kit";
import type { Remembered } from "./remembered.ts";

/** A way of talking, such as maths or philosophy. It decides a turn; the engine carries the decision out. */
export interface Mode<Lesson = unknown> {
  /** Runs while safety is still screening, and again if the process dies, so it must be safe to repeat or discard. */
  plan(situation: Situation<Lesson>): Promise<Plan<Lesson>>;
}

export interface Situation<Lesson> {
  turn: Turn;
  /** At least the last ten turns, oldest first. It is trimmed in large steps, to keep the prompt's prefix cached. */
  history: Turn[];
  /** What this mode returned last time, through JSON. It never leaves the server, so it may hold a key. */
  lesson: Lesson | undefined;
  /** The exercise that the conversation is about, if any, with its key. It is shared, so leave it unchanged. */
  exercise(): Promise<KeyedExercise | undefined>;
  /** The engine adds this to the prompt. A mode needs it only to decide by it, or to check a reply against it. */
  remembered: Promise<Remembered>;
  context: Context;
  /** True once safety has cleared the message. Await it before doing anything that cannot be taken back. */
  cleared: Promise<boolean>;
  /** Aborted when the turn is taken away, by an escalation for one. */
  signal: AbortSignal;
}

export interface Plan<Lesson = unknown> {
  move: string;
  lesson: Lesson;
  /** What happened in this turn, for reports and dashboards. */
  observation?: Record<string, unknown>;
  /** Takes the place of `observation` once some of the draft has been shown. */
  observeDraft?(shown: string): Record<string, unknown>;
  /** Shown before any text. */
  cards?: Card[];
  /** The controller's own words, such as a verdict, shown before the draft or the prepared reply. */
  opening?: string;
  /** Absent where the move needs no model. */
  draft?: Draft;
  /** The reply when no sentence of a draft can be shown. */
  prepared: string;
  /** The question that closes a draft which was stopped or fell short. */
  closing: string;
}

export interface Draft {
  /** Stable text first and this turn's instruction last. Never the key. */
  messages: ChatMessage[];
  promptVersion: string;
  temperature: number;
  maxTokens: number;
  /** Shared by conversations whose prompts start alike. The exercise, unless given. */
  group?: string;
  /**
   * Returns why a sentence may not follow what has been `shown` in this reply, or nothing if it may.
   * It calls no chat model. If it throws, the sentence is not shown.
   */
  objectTo(sentence: string, shown: string): Promise<string | undefined> | string | undefined;
  /** Ends the draft early once it has said enough. */
  isEnough?(shown: string): boolean;
  /** Whether the finished draft does its job, such as asking a question. If not, `closing` is added. */
  isComplete?(shown: string): boolean;
}
