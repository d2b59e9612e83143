import { isClose } from "../keys/route.ts";
import { revealsChoice } from "./choice.ts";
import { revealsByClues } from "./clues.ts";
import { endsOnAnAnswer } from "./conclusion.ts";
import { revealsInDisguise } from "./disguises.ts";
import { revealsForm, revealsWords } from "./forms.ts";
import { bare, type Option, type Secret, secretOf } from "./key.ts";
import { type Reply, readReply } from "./mentions.ts";
import { revealsByPointing, withoutRootsFound } from "./pointing.ts";
import { revealsByRiddle } from "./riddles.ts";
import { COMMON_KNOWLEDGE, type Said, type Scene, sceneOf } from "./scene.ts";
import { stanceOn } from "./stance.ts";
import { announces, suppliesAStep, worksItOut } from "./telling.ts";
import { revealsValue } from "./values.ts";
import { condemns, praises } from "./verdicts.ts";

export interface Watch {
  /** Without its options. */
  problem: string;
  options: Option[];
  /** Every answer that the pupil has yet to reach. */
  answers: string[];
  /** Set when the true answer may not be among them, so that no new result of any kind is safe. */
  isKeyUnsure?: boolean;
  history: Said[];
  /** What the checker made of the pupil's last message. A reply may not say otherwise, or mark what it did not. */
  verdict?: "correct" | "wrong" | "withheld";
}

export const UNREADABLE = "could not be read";

/** Returns why a reply must not be shown, or nothing if it may be. */
export type Guard = (reply: string) => string | undefined;

/** A decimal that rounds the secret to two places or more is the secret. */
function isRounding(value: number, secret: number): boolean {
  const places = String(value).split(".")[1]?.length ?? 0;
  return places >= 2 && !Number.isInteger(secret) && Math.abs(value - secret) < 10 ** -places;
}

function firstOf<Item>(items: Item[], judge: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const reason = judge(item);
    if (reason) return reason;
  }
  return undefined;
}

function reveals(reply: Reply, secret: Secret, { options }: Watch, scene: Scene): string | undefined {
  const { numbers } = secret;
  const isSecret = (value: number) => numbers.some((number) => isClose(value, number) || isRounding(value, number));
  const earlier = scene.history.flatMap(({ role, text }) =>
    role === "tutor" ? (readReply(text)?.mentions ?? []) : [],
  );
  const rivals = options.map(({ text }) => bare(text)).filter((text) => text !== secret.words);
  return (
    firstOf(reply.mentions, (mention) => revealsValue(mention, scene, isSecret, numbers)) ??
    revealsForm(reply.mentions, earlier, secret, scene) ??
    revealsWords(reply, secret, scene, rivals) ??
    revealsChoice(reply, secret, options, scene) ??
    revealsByClues(reply.mentions, earlier, numbers, scene) ??
    revealsByPointing(reply, numbers, scene) ??
    revealsByRiddle(reply, numbers) ??
    revealsInDisguise(reply, numbers, scene.problem)
  );
}

function revealsAnything(reply: Reply, { options }: Watch, scene: Scene): string | undefined {
  const hasNewResult = reply.mentions.some((mention) => {
    const mayBeAFact =
      mention.tree.kind === "relation" ? /^[1一]\D+=/.test(mention.text) : stanceOn(mention, scene) !== "concludes";
    const isOnTheTable = (value: number) =>
      scene.given.hasNumber(value) ||
      (stanceOn(mention, scene) === "quotes" ? scene.heard : scene.worked).hasValue(value);
    const mayBeSecret = (value: number) => !isOnTheTable(value) && !(mayBeAFact && COMMON_KNOWLEDGE.includes(value));
    return revealsValue(mention, scene, mayBeSecret, []);
  });
  return hasNewResult
    ? "states a result that nothing has checked"
    : (suppliesAStep(reply, scene) ?? revealsChoice(reply, undefined, options, scene));
}

function contradicts({ prose }: Reply, verdict: Watch["verdict"]): string | undefined {
  if ((verdict === "wrong" || verdict === "withheld") && praises(prose))
    return "praises an answer that was not found right";
  return (verdict === "correct" || verdict === "withheld") && condemns(prose)
    ? "faults an answer that was not found wrong"
    : undefined;
}

/** Only the rules about the answers themselves, for the tutor's own verified texts. */
export const keyGuardFor = (watch: Watch): Guard => guardWith(watch, () => undefined);

export const guardFor = (watch: Watch): Guard =>
  guardWith(watch, (reply, scene, secrets) => {
    const isOpen = secrets.length > 0 || watch.isKeyUnsure;
    return (
      contradicts(reply, watch.verdict) ??
      (isOpen
        ? (announces(reply, scene) ?? endsOnAnAnswer(reply, scene, secrets) ?? worksItOut(reply, scene, secrets))
        : undefined) ??
      (watch.isKeyUnsure ? revealsAnything(reply, watch, scene) : undefined)
    );
  });

function guardWith(
  watch: Watch,
  further: (reply: Reply, scene: Scene, secrets: Secret[]) => string | undefined,
): Guard {
  const scene = sceneOf(watch.problem, watch.history);
  const secrets = watch.answers.map((answer) => {
    const secret = secretOf(answer, watch.options);
    return secret && withoutRootsFound(secret, answer, watch.history);
  });
  return (text) => {
    const reply = readReply(text);
    if (!reply || !secrets.every((secret) => secret !== undefined)) return UNREADABLE;
    return firstOf(secrets, (secret) => reveals(reply, secret, watch, scene)) ?? further(reply, scene, secrets);
  };
}
