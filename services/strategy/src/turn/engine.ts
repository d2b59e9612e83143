import { hasCode, type ModeName } from "#contracts";
import { getKeyedExercise } from "#contracts/classroom";
import { exerciseChanged, messageReceived } from "#contracts/events";
import { type Claim, claimTurn, LEASE_MS, renewLease } from "#contracts/record";
import { withOverrides } from "#prompts";
import type { Context, Kit } from "#service-kit";
import { cacheUntil } from "../cache-until.ts";
import type { Settings } from "../config.ts";
import { followOverrides } from "../overrides/in-force.ts";
import { answer } from "./answer.ts";
import type { Mode } from "./mode.ts";
import { watchVerdicts } from "./verdicts.ts";

/** Answers a conversation's waiting messages in order, unless another instance already is. */
export function answerMessages(kit: Kit<Settings>, modes: Partial<Record<ModeName, Mode>>): Promise<void> {
  const overridesFor = followOverrides(kit);
  const exerciseAt = cacheUntil(kit, exerciseChanged, ({ school, key }) =>
    kit.asService(school).call(getKeyedExercise, { id: key }),
  );

  return kit.on(messageReceived, async (conversation, context) => {
    const verdicts = watchVerdicts(kit, conversation);
    const claimNext = () => context.call(claimTurn, { conversationId: conversation.key });
    try {
      for (let claim = await claimNext(); claim; claim = await claimNext()) {
        const cleared = verdicts.cleared(claim.turn, kit.settings.QIFA_VERDICT_TIMEOUT_MS);
        const { sources, names: overrides } = await overridesFor(context.school, claim.turn);
        const { exerciseId } = claim.turn;
        const exercise = async () => (exerciseId ? exerciseAt({ school: context.school, key: exerciseId }) : undefined);
        const answering = { overrides, exercise, kit, context, mode: modes[claim.turn.mode], claim, cleared };
        await holding(claim, context, (signal) => withOverrides(sources, () => answer({ ...answering, signal })));
      }
    } finally {
      verdicts.stop();
    }
  });
}

/** Keeps the lease during `work`. Losing it is no fault: safety has answered, or a successor has taken over. */
async function holding({ turn, lease }: Claim, context: Context, work: (lost: AbortSignal) => Promise<void>) {
  const lost = new AbortController();
  const renewal = setInterval(() => {
    context
      .call(renewLease, { conversationId: turn.conversationId, turn: turn.number, lease })
      .catch((error: unknown) => {
        if (hasCode(error, "conflict")) lost.abort(error);
      });
  }, LEASE_MS / 3);
  try {
    await work(lost.signal);
  } catch (error) {
    if (!hasCode(error, "conflict")) throw error;
  } finally {
    clearInterval(renewal);
  }
}
