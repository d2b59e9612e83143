import { QifaError } from "#contracts";
import type { callTool, ToolCallRecord } from "#contracts/tools";
import { type Context, currentTraceparent, type Handler, isDuplicateKey, newId } from "#service-kit";
import { looseName, readArguments } from "./arguments.ts";
import { cut, inWords, type Outcome, outcomeOf } from "./outcome.ts";
import { type Store, type StoredCall, toRecord } from "./store.ts";
import { say, type Tool } from "./tool.ts";
import { toolboxOf } from "./toolbox.ts";

export const noSuchCall = () => new QifaError("not_found", "There is no such tool call.");

/** The trace in which a call ran. */
export const currentTraceId = () => currentTraceparent()?.split("-")[1];

interface Request {
  /** Acts as the person who asked. */
  context: Context;
  written: string;
  conversationId?: string;
  /** The turn, if the call must wait for the person's confirmation. */
  heldIn?: string;
}

export const call =
  (store: Store): Handler<typeof callTool> =>
  async (input, asService) => {
    const { context, tools } = await toolboxOf(store, input, asService);
    const { conversationId, turn } = input;
    const request = { context, conversationId, written: input.arguments };
    const tool =
      tools.find(({ name }) => name === input.tool) ??
      tools.find(({ name }) => looseName(name) === looseName(input.tool));
    if (!tool) {
      // A tool that is off is not told apart from one that the model invented.
      const name = input.tool.slice(0, 64);
      const summary = say(context, "no-such-tool", { names: tools.map((one) => one.name).join(", ") });
      return insert(store, newCall({ name, title: name }, request, inWords("invalid", summary)));
    }
    const mustWait = tool.changes || (tool.connector && input.mayBeSteered);
    return begin(store, tool, { ...request, heldIn: mustWait ? `${conversationId}:${turn}` : undefined });
  };

/** A call is on record before it runs. */
export async function begin(store: Store, tool: Tool, request: Request): Promise<ToolCallRecord> {
  const { context, written, heldIn } = request;
  const read = readArguments(written, tool.parameters);
  if ("problem" in read) {
    return insert(store, newCall(tool, request, inWords("invalid", say(context, "bad-arguments", read))));
  }

  const ready = { input: JSON.stringify(read.values), changes: tool.changes };
  if (heldIn) {
    const proposal = { turn: heldIn, connector: tool.connector };
    const waiting = inWords("waiting", say(context, "waiting", { title: tool.title }));
    return propose(store, { ...newCall(tool, request, waiting), ...ready, proposal });
  }
  const running = { ...newCall(tool, request, inWords("running", "")), ...ready, startedAt: new Date() };
  await store.calls.insertOne(running);
  return run(store, tool, running, context);
}

export async function run(store: Store, tool: Tool, running: StoredCall, context: Context): Promise<ToolCallRecord> {
  const startedAt = performance.now();
  const outcome = await store.kit.span("tool", () => outcomeOf(store, tool, JSON.parse(running.input), context), {
    attributes: { "qifa.tool": tool.name, "qifa.tool_call": running._id },
  });
  const ending = { ...outcome, durationMs: Math.round(performance.now() - startedAt) };
  await store.calls.updateOne({ _id: running._id }, { $set: ending });
  return toRecord({ ...running, ...ending });
}

function newCall({ name, title }: Pick<Tool, "name" | "title">, request: Request, outcome: Outcome): StoredCall {
  const { context, conversationId, written } = request;
  const { school, userId } = context.user;
  return {
    ...{ _id: newId(), school, userId, conversationId, createdAt: new Date(), traceId: currentTraceId() },
    ...{ tool: name, title, input: cut(written, context.language), ...outcome },
  };
}

async function insert(store: Store, stored: StoredCall): Promise<ToolCallRecord> {
  await store.calls.insertOne(stored);
  return toRecord(stored);
}

/** A turn that is planned again after a crash gets its first proposal back, which the person may already have seen. */
async function propose(store: Store, stored: StoredCall): Promise<ToolCallRecord> {
  try {
    return await insert(store, stored);
  } catch (error) {
    const first = isDuplicateKey(error) && (await store.calls.findOne({ "proposal.turn": stored.proposal?.turn }));
    if (!first) throw error;
    return toRecord(first);
  }
}
