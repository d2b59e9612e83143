import { groupBy, orderBy, uniq, uniqBy } from "es-toolkit";
import type { Language } from "#contracts";
import type { CommonError, Review } from "#contracts/insight";
import type { Mark } from "#contracts/marks";
import { describeError } from "../marking/errors.ts";
import { say } from "../words.ts";

const MOST_EXAMPLES = 2;
const MOST_TO_RETEACH = 3;
const UNEXPLAINED = "wrong-answer";
/** Two letters, unless they are options or a unit. */
const HAS_WORDS = /\\text\{(?![A-F]+\}|\s*[cdkm]?[mgl]\}|(?:[平立]方)?[千分厘毫]?[米克升]\})[^}]*\p{L}{2}/u;

export interface Slip extends Pick<Mark, "readAs" | "lines" | "firstWrongStep"> {
  userId: string;
  error: string;
}

/** The pupil's maths alone. A line with words in it could hold a name, and is left out. */
function exampleOf({ lines, readAs = "", firstWrongStep }: Slip): CommonError["examples"] {
  const kept = (lines ?? [readAs])
    .map((line, at) => ({ line, at }))
    .filter(({ line }) => line !== "" && !HAS_WORDS.test(line));
  const wrong = kept.findIndex(({ at }) => at === firstWrongStep);
  return kept.length > 0
    ? [{ lines: kept.map(({ line }) => line), firstWrongStep: wrong < 0 ? undefined : wrong }]
    : [];
}

/** Groups the slips made on one exercise by what went wrong. */
export function commonErrors(slips: Slip[], language: Language): CommonError[] {
  const explained = slips.filter(({ error }) => error !== UNEXPLAINED);
  const groupOf = ({ error, readAs }: Slip) => {
    if (error !== UNEXPLAINED || !readAs) return error;
    // A bare answer most likely came about as it did for a classmate who showed the working.
    const twin = explained.find((other) => other.readAs === readAs);
    const isShared = slips.filter((other) => other.readAs === readAs).length > 1;
    return twin?.error ?? (isShared ? `=${readAs}` : error);
  };
  const errors = Object.entries(groupBy(slips, groupOf)).map(([group, members]) => ({
    ...(group.startsWith("=")
      ? { ...describeError(UNEXPLAINED, language), name: say("error.same-answer", language) }
      : describeError(group, language)),
    pupils: uniq(members.map(({ userId }) => userId)).length,
    examples: uniqBy(orderBy(members.flatMap(exampleOf), [({ lines }) => lines.length], ["desc"]), ({ lines }) =>
      lines.at(-1),
    ).slice(0, MOST_EXAMPLES),
  }));
  return orderBy(errors, ["pupils"], ["desc"]);
}

/** Worth the whole class's time: a third of it got the exercise wrong, or at least two and a tenth share an error. */
export function toReteach(exercises: Pick<Review["exercises"][number], "number" | "marked" | "right" | "errors">[]) {
  const weighed = exercises.map(({ number, marked, right, errors }) => {
    const [wrong, shared] = [marked - right, errors[0]?.pupils ?? 0];
    const isPressing = (wrong >= 2 && wrong >= marked / 3) || (shared >= 2 && shared >= marked / 10);
    return { number, weight: isPressing ? wrong + shared : 0 };
  });
  const pressing = weighed.filter(({ weight }) => weight > 0);
  return orderBy(pressing, ["weight"], ["desc"])
    .slice(0, MOST_TO_RETEACH)
    .map(({ number }) => number);
}
