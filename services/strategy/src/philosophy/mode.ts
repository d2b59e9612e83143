import { type PhilosophyObservation, stance, type Theme } from "#contracts/philosophy";
import type { Turn } from "#contracts/record";
import { echoes } from "../teaching/manners.ts";
import type { Mode } from "../turn/mode.ts";
import { draftFor } from "./draft.ts";
import { type Library, libraryIn, themesIn } from "./library.ts";
import { type Heard, listen } from "./listen.ts";
import { type Dialogue, FRESH, type Move, nextMove } from "./next-move.ts";
import { quotable, vetted } from "./quote.ts";
import { joined, wordsFor } from "./wording.ts";

interface Lesson {
  dialogue: Dialogue;
  said: string[];
}

const OLDEST_YOUNG = 8;

/** Only a view is worth asking about again, and only one that speaks of this theme. */
const viewOn = (theme: Theme, earlier: string[], library: Library) =>
  earlier
    .filter((said) => themesIn(said, library)[0]?.id === theme.id)
    .filter((said) => ["view", "reason", "rethink"].includes(listen(said, library).contribution))
    .map((said) => quotable(said, library))
    .find(Boolean);

/** A model may have asked something else in the claim's place, and a yes or no is then no answer to the claim. */
function asHeard(dialogue: Dialogue, last: Turn | undefined, { themes }: Library): Dialogue {
  const claim = themes.find(({ id }) => id === dialogue.theme)?.claim ?? "";
  return dialogue.last === "claim" && !echoes(claim, last?.reply.text ?? "")
    ? { ...dialogue, last: undefined }
    : dialogue;
}

function observe({ message }: Turn, heard: Heard, before: Dialogue, move: Move): PhilosophyObservation {
  const tapped = message.via === "tapped";
  const taken = tapped ? stance.safeParse(heard.contribution).data : undefined;
  return {
    // A stance belongs to the theme that was asked about, even if the reply moves on.
    theme: taken ? before.theme : move.dialogue.theme,
    contribution: heard.contribution,
    tapped,
    stance: taken,
    onClaim: taken && before.last === "claim",
    mood: heard.mood,
    recalled: move.step === "recall",
  };
}

export const philosophyMode: Mode<Lesson> = {
  async plan({ turn, history, lesson = { dialogue: FRESH, said: [] }, remembered, context }) {
    const { text, via, language } = turn.message;
    const library = libraryIn(language);
    const isYoung = (turn.speaker.age ?? 0) <= OLDEST_YOUNG;
    const heard = listen(text, library);
    const before = asHeard(lesson.dialogue, history.at(-1), library);
    const earlier = (await remembered).exchanges.map(({ said }) => said);

    const decide = (canRecall: (theme: Theme) => boolean) => nextMove(before, heard, { ...library, canRecall });
    const hoped = decide((theme) => viewOn(theme, earlier, library) !== undefined);
    const isView = via === "typed" && (heard.contribution === "view" || heard.contribution === "reason");
    const [recalled, echo] = await Promise.all([
      vetted(hoped.step === "recall" ? viewOn(hoped.theme, earlier, library) : undefined, turn, context),
      vetted(isView ? quotable(text, library) : undefined, turn, context),
    ]);
    const move = hoped.step === "recall" && !recalled ? decide(() => false) : hoped;
    const words = wordsFor(move, { language, isYoung, heard, echo, recalled, said: lesson.said });

    // A child who taps needs a question that 同意 or 不同意 can answer.
    const isExact = words.isExact || (move.step === "claim" && via === "tapped");
    // The first thing that a child dares to say is always thanked, whatever the model goes on to write.
    const opening = history.length === 0 && !isExact ? words.reaction : "";
    return {
      move: move.name,
      lesson: { dialogue: move.dialogue, said: words.said },
      observation: observe(turn, heard, before, move),
      opening,
      draft: isExact
        ? undefined
        : draftFor({ turn, history, move: move.name, isYoung, opening, words, recalled: earlier }),
      prepared: opening ? words.question : joined(words.reaction, words.question),
      closing: words.closing,
    };
  },
};
