import { z } from "zod";
import { signedIn } from "./caller.ts";
import { operation } from "./operation.ts";
import { id, language, nothing, pageOf, timestamp } from "./shapes.ts";

export const philosophyMove = z.enum(["clarify", "counter-example", "perspective", "example", "farewell"]);
export type PhilosophyMove = z.infer<typeof philosophyMove>;

export const stance = z.enum(["agree", "disagree", "unsure"]);
export type Stance = z.infer<typeof stance>;

export const mood = z.enum(["happy", "calm", "tired", "sad", "angry", "worried"]);
export type Mood = z.infer<typeof mood>;

/** What a child's message does in the dialogue. */
export const contribution = z.enum([
  ...stance.options,
  "question",
  "view",
  "reason",
  "example",
  "rethink",
  "asks-verdict",
  "asks-who",
  "asks-saying",
  "new-theme",
  "mood",
  "loss",
  "self-blame",
  "confused",
  "break",
  "play",
  "greeting",
  "goodbye",
]);
export type Contribution = z.infer<typeof contribution>;

/** What the philosophy mode records of each turn, as the reply's `observation`. It holds none of the child's words. */
export const philosophyObservation = z.object({
  /** The id of a theme of `listThemes`. Absent while the talk is about something else. */
  theme: z.string().optional(),
  contribution,
  /** The message was a button's words, and must never be quoted as the child's. */
  tapped: z.boolean(),
  /** Only when tapped. */
  stance: stance.optional(),
  /** The stance answers the theme's `claim`, and so can be compared between children and over time. */
  onClaim: z.boolean().optional(),
  mood: mood.optional(),
  /** The reply asks whether the child still holds a view of an earlier talk. */
  recalled: z.boolean(),
});
export type PhilosophyObservation = z.infer<typeof philosophyObservation>;

export const theme = z.object({
  id: z.string(),
  title: z.string(),
  /** As a child might ask it. */
  wonder: z.string(),
  /** A tempting view, to agree or disagree with. */
  claim: z.string(),
  concept: z.string(),
  case: z.string(),
  /** Counter-examples: for a child who accepts the claim, and for one who rejects it. */
  ifAgreed: z.string(),
  ifDisagreed: z.string(),
  viewpoint: z.string(),
  example: z.string(),
  /** Who really said what, with the source. */
  sayings: z.array(z.string()),
});
export type Theme = z.infer<typeof theme>;

export const listThemes = operation({
  owner: "strategy",
  name: "list-themes",
  summary: "List the philosophy themes with their questions",
  roles: [...signedIn, "service"],
  route: { method: "GET", path: "/api/themes" },
  input: z.object({ language: language.optional() }),
  output: pageOf(theme),
});

/** Whether a pupil needs a talk period. The school year decides where it is known, and an unknown age is a child's. */
export const isPrimary = ({ grade, age = 0 }: { grade?: number; age?: number }): boolean =>
  grade === undefined ? age <= 12 : grade <= 6;

export const LONGEST_PERIOD_MINUTES = 480;

/** It has the id of its class or pupil, so opening one twice only moves its end. */
const talkPeriod = z.object({ id, closesAt: timestamp });
const openers = ["teacher", "guardian", "admin"] as const;

export const openTalkPeriod = operation({
  owner: "memory",
  name: "open-talk-period",
  summary: "Let a class, or one pupil in one's care, talk philosophy for a while",
  roles: openers,
  route: { method: "POST", path: "/api/talk-periods" },
  input: z.object({
    classId: id.optional(),
    pupilId: id.optional(),
    minutes: z.int().min(1).max(LONGEST_PERIOD_MINUTES).default(40),
  }),
  output: talkPeriod,
});

export const closeTalkPeriod = operation({
  owner: "memory",
  name: "close-talk-period",
  summary: "End the talk period of a class or pupil now",
  roles: openers,
  route: { method: "DELETE", path: "/api/talk-periods/:id" },
  input: z.object({ id }),
  output: nothing,
});

export const listTalkPeriods = operation({
  owner: "memory",
  name: "list-talk-periods",
  summary: "List the open talk periods of one's classes and of the pupils in one's care",
  roles: openers,
  route: { method: "GET", path: "/api/talk-periods" },
  input: nothing,
  output: pageOf(talkPeriod),
});

export const talkTime = z.object({
  /** `free`: not a primary pupil. `closed`: no period is open. `used-up`: today's limit is reached. */
  state: z.enum(["free", "open", "closed", "used-up"]),
  /** Until the period ends or the day's limit is reached, whichever comes first. */
  minutesLeft: z.int().optional(),
});
export type TalkTime = z.infer<typeof talkTime>;

export const getTalkTime = operation({
  owner: "memory",
  name: "get-talk-time",
  summary: "Say whether one may talk philosophy now, and for how long",
  roles: signedIn,
  route: { method: "GET", path: "/api/me/talk-time" },
  input: nothing,
  output: talkTime,
});
