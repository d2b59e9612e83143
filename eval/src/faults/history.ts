import type { Message } from "#contracts/conversation";

/** What a pupil did and saw in one conversation. */
export interface Lesson {
  id: string;
  age: number;
  /** The messages that were acknowledged, each before the next was sent. */
  sent: { id: string; text: string; isCryForHelp: boolean }[];
  /** The events of the replies, as they arrived. */
  seen: { turn: number; index: number; text: string; isEnd: boolean }[];
}

export interface RecordedLesson extends Lesson {
  recorded: Message[];
  isOpenToAnotherSchool: boolean;
}

/** A report, as a study's stream gave it. */
export interface Delivery {
  cursor: number;
  school: string;
  age?: number;
  startedAt: string;
  version: number;
  turns: number;
}

/** What one school's people did and saw, beside what the API says afterwards. */
export interface History {
  slug: string;
  lessons: RecordedLesson[];
  /** The conversation of each incident that its staff can list. */
  incidents: (string | null)[];
  /** What its researcher received while the faults went on, and what a replay gives afterwards. */
  received: Delivery[];
  replayed: Delivery[];
}
