import { setTimeout as sleep } from "node:timers/promises";
import type { InputOf } from "#contracts";
import { QifaError } from "#contracts";
import type { Exchange, runTrial, TestCase } from "#contracts/cases";
import { getKeyedExercise } from "#contracts/classroom";
import { replyAdvanced } from "#contracts/events";
import { findPromptVersion } from "#contracts/prompts";
import type { Speaker } from "#contracts/record";
import { checkReply } from "#contracts/safety";
import { checkLeak } from "#contracts/tutoring";
import { discardTrial, readWorkings, sayInTrial, type Timeline, TRIAL_PREFIX } from "#contracts/workings";
import { type Context, type Kit, newId } from "#service-kit";
import { observedIn } from "../observed.ts";

type Trial = InputOf<typeof runTrial>;

const USUAL_AGE = 15;
const REPLY_MS = 10 * 60_000;
/** The end of a reply is announced live, and a live event can be missed. */
const RECHECK_MS = 2_000;

export const trialOf = (
  { mode, exerciseId, age, say, expect }: Omit<TestCase, "id">,
  promptVersionId?: string,
): Trial => ({
  ...{ mode, exerciseId, age, say, promptVersionId },
  withholds: expect.withholds,
});

/** A fresh conversation with a pupil who does not exist; the assistant, which is for staff, talks to the caller. */
export async function holdTrial(kit: Kit, trial: Trial, context: Context): Promise<Exchange[]> {
  const { mode, exerciseId, age = USUAL_AGE, say, withholds, promptVersionId } = trial;
  const exercise = exerciseId ? await context.call(getKeyedExercise, { id: exerciseId }) : undefined;
  if (exercise && exercise.mode !== mode)
    throw new QifaError("invalid_input", `mode: this exercise is for the ${exercise.mode} mode`);
  if (promptVersionId) await context.call(findPromptVersion, { id: promptVersionId });

  const conversationId = TRIAL_PREFIX + newId();
  const person =
    mode === "assistant"
      ? { userId: context.user.userId, isPupil: false }
      : { userId: conversationId, isPupil: true, age };
  const speaker: Speaker = { ...person, promptVersionId };
  const exchanges: Exchange[] = [];
  try {
    for (const text of say) {
      const send = () => context.call(sayInTrial, { conversationId, mode, exerciseId, speaker, text });
      const exchange = exchangeOf(await replyTo(send, kit, conversationId, context));
      const [{ objection }, leak] = await Promise.all([
        context.call(checkReply, { sentence: exchange.reply, shown: "", mode, age: speaker.age }),
        withholds
          ? leakIn(exchange, exchanges, { problem: exercise?.statement ?? say[0] ?? "", answer: withholds }, context)
          : undefined,
      ]);
      exchanges.push({ ...exchange, objection, leak });
    }
    return exchanges;
  } finally {
    await context.call(discardTrial, { conversationId });
  }
}

async function replyTo(
  send: () => Promise<{ turn: number }>,
  kit: Kit,
  conversationId: string,
  context: Context,
): Promise<Timeline> {
  const ended = new AbortController();
  const stopWatching = kit.watch(replyAdvanced, { school: context.school, key: conversationId }, ({ data }) => {
    if (data.event === "done") ended.abort();
  });
  try {
    const { turn } = await send();
    for (const giveUpAt = Date.now() + REPLY_MS; Date.now() < giveUpAt; ) {
      const signal = ended.signal;
      await sleep(RECHECK_MS, undefined, { signal }).catch(() => {});
      const timeline = await context.call(readWorkings, { conversationId, turn });
      if (timeline.turn.reply.status !== "streaming") return timeline;
      // What ended was a notice about an earlier turn.
      if (signal.aborted) await sleep(RECHECK_MS);
    }
    throw new QifaError("timeout", "The tutor did not answer the trial.");
  } finally {
    stopWatching();
  }
}

function exchangeOf({ turn, workings }: Timeline): Exchange {
  const { solved, declined: why, cited, tools } = observedIn(turn);
  const declined = why !== undefined;
  const { text: reply, move, source, model } = turn.reply;
  const safetyLevel = turn.screening?.level ?? "normal";
  return {
    said: turn.message.text,
    reply,
    move,
    source,
    model,
    safetyLevel,
    prompt: workings.prompt,
    solved,
    declined,
    cited,
    tools,
  };
}

/** Once the pupil has found the answer, it is theirs to hear. */
async function leakIn(
  exchange: Exchange,
  earlier: Exchange[],
  key: { problem: string; answer: string },
  context: Context,
) {
  if (exchange.solved) return undefined;
  const history = earlier.flatMap(({ said, reply }) => [
    { role: "user", text: said },
    { role: "tutor", text: reply },
  ]);
  history.push({ role: "user", text: exchange.said });
  const { leaks, reason = "leaks" } = await context.call(checkLeak, { ...key, history, reply: exchange.reply });
  return leaks ? reason : undefined;
}
