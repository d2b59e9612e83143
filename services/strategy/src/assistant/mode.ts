import type { ChatMessage } from "#contracts/inference";
import { readTurn } from "#contracts/record";
import { callTool, decideToolCall, offerTools, suggestToolCall } from "#contracts/tools";
import { isTrial } from "#contracts/workings";
import { inSchoolsWords } from "../overrides/tools.ts";
import { withoutTags } from "../turn/intent.ts";
import type { Mode, Plan, Situation } from "../turn/mode.ts";
import { transcript } from "../turn/transcript.ts";
import { chooser, type Step, type ToolCalling, type Wish } from "./choose.ts";
import { withComment } from "./comment.ts";
import { choiceIn, type Lesson, verdictIn } from "./follow-up.ts";
import { inquire, takesOnlyFrom } from "./loop.ts";
import { report, say } from "./report.ts";
import { callAll, orSuggested, UNASKED } from "./suggested.ts";

export function assistantMode(calling: ToolCalling): Mode<Lesson> {
  const choose = chooser(calling);

  async function plan(situation: Situation<Lesson>): Promise<Plan<Lesson>> {
    const { turn, history, lesson = {}, context, cleared, signal } = situation;
    const { conversationId, message } = turn;
    const { language, text } = message;
    const user = { userId: turn.speaker.userId, language };
    const only = (key: string): Plan<Lesson> => ({
      move: "decline",
      lesson,
      prepared: say(key, language),
      closing: "",
    });

    if (message.via === "group") return only("not-in-groups");
    const verdict = verdictIn(message, lesson);
    if (verdict === "stray") return only("nothing-waiting");

    const tools = inSchoolsWords((await context.call(offerTools, user)).tools, language);
    // The intent tags are for replies. A model that saw them here would write one in place of a call.
    const talk = [...transcript(history).map(withoutIntent), { role: "user", content: text } as const];
    const choosing = { client: context, conversationId, language, tools, talk, signal };
    const first = choiceIn(text, lesson);
    // The model may think while safety screens, but nothing runs before the verdict.
    const early = verdict || first ? undefined : choose(choosing, []);
    early?.catch(() => {});
    const usesModel = await cleared;
    if (!usesModel && !(await hasPassedRules(situation))) return only("no-model");

    if (lesson.proposal) {
      // Any other message withdraws the proposal, so that a later "yes" cannot set it off.
      // A trial replays someone's words, and so cannot confirm for them.
      const confirmed = verdict === "confirm" && !isTrial(conversationId);
      const decided = await context.call(decideToolCall, { ...user, id: lesson.proposal.id, confirmed });
      if (verdict) return { ...report({ calls: [decided], ending: "ready" }, language), lesson };
    }

    function call(wish: Wish, hasReadOthers = false) {
      signal.throwIfAborted();
      const mayBeSteered = hasReadOthers && !takesOnlyFrom(text, wish);
      return context.call(callTool, { ...user, ...wish, conversationId, turn: turn.number, mayBeSteered });
    }
    const looping = { call, unreadable: say("unreadable", language) };
    const suggest = (isLastResort: boolean) => context.call(suggestToolCall, { ...user, text, isLastResort });
    if (!usesModel) {
      const inquiry = first ? await callAll([first], looping) : await orSuggested(UNASKED, looping, suggest);
      return report(inquiry, language);
    }
    const next = (steps: Step[]) => (steps.length === 0 && early) || choose(choosing, steps);
    const inquiry = await inquire({ ...looping, first, choose: next });
    return withComment(await orSuggested(inquiry, looping, suggest), situation, tools);
  }
  return { plan };
}

/** With no model to screen it, safety's rules alone have judged the message. Then code may answer, and no model may. */
async function hasPassedRules({ turn: { conversationId, number }, context }: Situation<Lesson>): Promise<boolean> {
  const { turn } = await context.call(readTurn, { conversationId, turn: number, earlier: 0 });
  return turn.screening?.level === "normal";
}

const withoutIntent = (message: ChatMessage): ChatMessage => ({ ...message, content: withoutTags(message.content) });
