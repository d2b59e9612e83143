import { uniq } from "es-toolkit";
import { type KnowledgeObservation, searchFor } from "#contracts/knowledge";
import { wording } from "#prompts";
import { keywordsOf } from "#retrieval";
import type { Kit } from "#service-kit";
import type { Mode, Plan, Situation } from "../turn/mode.ts";
import { draftFor } from "./draft.ts";
import { exerciseIn, exercisesOf, mayBeWordProblem, problemIn } from "./homework.ts";
import { cardOf, quote, type Source, toSources } from "./sources.ts";
import { citationsIn, declines } from "./support.ts";

interface Lesson {
  /** What the last answered question was about. */
  subject?: string;
}

const POINTS_BACK =
  /^那?么?(?:它们?|[他她]们?|[这那][个里儿]|其(?![他它中实]))|\b(?:it|its|they|their|he|she|his|her)\b/i;
const GREETS = /^(?:老师好|[你您]好|嗨|在吗|hi|hello|hey|[\s\p{P}~])+$/iu;
const SUBJECT_WORDS = 2;

function observe(sources: Source[], shown: string): KnowledgeObservation {
  const passageIds = sources.map(({ id }) => id);
  if (declines(shown)) return { declined: "found-not-used", passageIds, cited: [] };
  const cited = sources.filter(({ number }) => citationsIn(shown).includes(number));
  return { passageIds, cited: uniq((cited.length > 0 ? cited : sources).map(({ title }) => title)) };
}

async function plan(kit: Kit, { turn, lesson = {}, context }: Situation<Lesson>): Promise<Plan<Lesson>> {
  const { text: message, language, via } = turn.message;
  const say = (key: string, values = {}) => wording("knowledge/replies", key, language, values);
  function decline(declined: KnowledgeObservation["declined"], prepared: string): Plan<Lesson> {
    const observation: KnowledgeObservation = { declined, passageIds: [], cited: [] };
    return { move: declined ? "decline" : "greet", lesson, observation, prepared, closing: prepared };
  }
  const redirect = (tutor: string) => decline("homework", say("homework", { isCode: tutor === "code" }));
  if (GREETS.test(message)) return decline(undefined, say("greeting"));

  // Everyone in a group reads the reply, whoever asked.
  const isForPupils = turn.speaker.isPupil || via === "group";
  const exercises = isForPupils ? await exercisesOf(kit, context, turn.speaker.userId) : [];
  const tutor = isForPupils && (exerciseIn(message, exercises)?.mode ?? problemIn(message));
  if (tutor) return redirect(tutor);

  const question = lesson.subject && POINTS_BACK.test(message) ? `${lesson.subject}: ${message}` : message;
  const { passages } = await context.call(searchFor, {
    query: question,
    userId: via === "group" ? undefined : turn.speaker.userId,
    audience: isForPupils ? "pupils" : undefined,
  });
  // A passage that restates an exercise is likely to go on to its answer.
  const usable = passages.filter(({ headings, text }) => !exerciseIn([...headings, text].join("\n"), exercises));
  const sources = toSources(usable.filter(({ answers }) => answers));
  const isRisky = isForPupils && mayBeWordProblem(message);
  if (sources.length === 0) return isRisky ? redirect("maths") : decline("nothing-found", say("nothingFound"));

  const subject = keywordsOf(question)
    .slice(0, SUBJECT_WORDS)
    .filter((word, at) => at === 0 || word.isName);
  return {
    move: "answer",
    lesson: { subject: subject.map(({ text }) => text).join(" ") },
    observation: observe(sources, ""),
    observeDraft: (shown) => observe(sources, shown),
    cards: [cardOf(sources)],
    prepared: quote(sources.slice(0, 2), question, language),
    closing: say("closing"),
    draft: isRisky ? undefined : draftFor(turn, question, sources),
  };
}

export const knowledgeMode = (kit: Kit): Mode<Lesson> => ({ plan: (situation) => plan(kit, situation) });
