import { replyDelayed } from "#contracts/events";
import type { Claim } from "#contracts/record";
import { wording } from "#prompts";
import { announcement, type Context, type Kit, unlessAborted } from "#service-kit";
import type { Settings } from "../config.ts";
import { measureReply } from "./metrics.ts";
import type { Draft, Mode, Plan, Situation } from "./mode.ts";
import { type Phrased, phrase } from "./phrase.ts";
import { type Remembered, rememberFor, withMemories } from "./remembered.ts";
import { Reply } from "./reply.ts";

export interface Answering {
  kit: Kit<Settings>;
  context: Context;
  mode: Mode | undefined;
  claim: Claim;
  /** The names of the school's own prompts that are in force. */
  overrides: string[];
  exercise: Situation<unknown>["exercise"];
  cleared: Promise<boolean>;
  /** Aborted when the lease is lost. */
  signal: AbortSignal;
}

/** Plans the turn, drafts while safety screens, and shows nothing before the verdict. */
export async function answer(answering: Answering): Promise<void> {
  const { context, claim, cleared } = answering;
  const elapsedMs = () => Date.now() - Date.parse(claim.turn.message.createdAt);
  const remembered = rememberFor(context, claim);
  const plan = await planOrApologise(answering, remembered);
  const draft = plan.draft && {
    ...plan.draft,
    messages: withMemories(plan.draft.messages, await remembered, claim.turn.message.language),
  };
  const timings: Record<string, number> = { plannedMs: elapsedMs() };
  const reply = new Reply(context, claim);

  // A successor keeps what the pupil has already seen, and only closes it.
  const isResumed = claim.partsShown > 0;
  let phrased: Phrased | undefined;
  let model: string | undefined;
  if (!isResumed) {
    for (const card of plan.cards ?? []) reply.addCard(card);
    reply.addText(plan.opening ?? "", "prepared");
    phrased =
      draft &&
      (await showDraft(answering, plan.move, draft, reply, (writer) => {
        model = writer;
        timings.firstSentenceMs ??= elapsedMs();
      }));
  }

  await cleared;
  reply.addText(lastWords(plan, isResumed, phrased), "prepared");
  const observation = (phrased?.shown && plan.observeDraft?.(phrased.shown)) || plan.observation;
  await reply.finish({
    move: plan.move,
    lesson: plan.lesson,
    observation,
    fellShort: observation?.declined !== undefined || phrased?.outcome === "rejected",
    model,
    promptVersion: phrased?.shown ? draft?.promptVersion : undefined,
    workings: {
      prompt: phrased && draft?.messages,
      promptVersion: phrased && draft?.promptVersion,
      overrides: answering.overrides,
      outcome: phrased?.outcome,
      rejections: phrased?.rejections,
      usage: phrased?.finished?.usage ?? (phrased?.usageSoFar && { ...phrased.usageSoFar, estimated: true }),
      timings: { ...timings, finishedMs: elapsedMs() },
    },
  });
  measureReply(claim.turn.mode, phrased, timings.firstSentenceMs, elapsedMs());
}

function lastWords({ prepared, closing, draft }: Plan, isResumed: boolean, phrased: Phrased | undefined): string {
  if (isResumed) return closing;
  if (!phrased?.shown) return prepared;
  return phrased.outcome === "written" && (draft?.isComplete?.(phrased.shown) ?? true) ? "" : closing;
}

async function showDraft(
  answering: Answering,
  move: string,
  draft: Draft,
  reply: Reply,
  onShown: (model?: string) => void,
) {
  const {
    kit,
    context,
    claim: { turn },
    cleared,
  } = answering;
  const cutShort = new AbortController();
  const deadline = setTimeout(() => cutShort.abort(), kit.settings.QIFA_DRAFT_TIMEOUT_MS);
  answering.signal.addEventListener("abort", () => cutShort.abort(), { once: true });
  // The controller's own words need not wait for the model.
  const opened = cleared.then((isCleared) => (isCleared ? reply.show() : cutShort.abort()));
  opened.catch(() => cutShort.abort());
  const delayed = announcement(
    replyDelayed,
    { school: context.school, key: turn.conversationId },
    { turn: turn.number },
  );

  try {
    const phrased = await phrase({
      ...{ client: context, turn, move, draft, cleared, signal: cutShort.signal },
      onQueued: () => kit.inBackground("announcing a delay", () => kit.publish(delayed)),
      async release({ text, model, isLast }) {
        await opened;
        reply.addText(text, "model");
        // The last sentence goes on record with the reply's ending.
        if (!isLast) await reply.show();
        onShown(model);
      },
    });
    await opened;
    return phrased;
  } finally {
    clearTimeout(deadline);
  }
}

const PLAN_TIMEOUT_FACTOR = 2;

/** Whatever goes wrong in a mode, the message gets its reply, and the lesson stays as it was. */
async function planOrApologise(
  { kit, context, mode, claim, exercise, cleared, signal }: Answering,
  remembered: Promise<Remembered>,
): Promise<Plan> {
  const { turn, history, lesson } = claim;
  const patience = new AbortController();
  const deadline = setTimeout(() => patience.abort(), PLAN_TIMEOUT_FACTOR * kit.settings.QIFA_DRAFT_TIMEOUT_MS);
  try {
    if (!mode) throw new Error(`There is no ${turn.mode} mode`);
    return await unlessAborted(
      mode.plan({ turn, history, lesson, exercise, remembered, context, cleared, signal }),
      patience.signal,
    );
  } catch (err) {
    signal.throwIfAborted();
    kit.log.error({ err, conversationId: turn.conversationId }, "planning a turn failed");
    const apology = wording("turn", "unavailable", turn.message.language);
    return { move: "probe", lesson, prepared: apology, closing: apology };
  } finally {
    clearTimeout(deadline);
  }
}
