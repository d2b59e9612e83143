import { readFile } from "node:fs/promises";
import { partition, pick, retry } from "es-toolkit";
import { parse } from "yaml";
import { z } from "zod";
import { addConnector } from "#contracts/connectors";
import { createClass } from "#contracts/people";
import { listToolCalls, setClusterViewer } from "#contracts/tools";
import { fromRoot } from "#service-kit";
import type { Asked, Reply } from "../replica/script.ts";
import { MissingInput } from "../runner/choose.ts";
import { defineSuite } from "../runner/suite.ts";
import { startReceiver } from "../stack/receiver.ts";
import type { School } from "../stack/school.ts";
import { startStack } from "../stack/stack.ts";

const question = z.object({ ask: z.string(), tool: z.string(), with: z.string().optional() });
type Case = z.infer<typeof question> & { id: string };

interface Chosen {
  /** The turn's first call, if there was one. */
  call?: { tool: string; input: string; status: string };
  /** What the model wrote when it was first asked. */
  written: string;
}

const calls = z.array(z.object({ function: z.object({ name: z.string(), arguments: z.string() }) }));
const completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish(), tool_calls: calls.nullish() }) })),
});

async function askReal(baseUrl: string, { body, signal }: Asked): Promise<Reply> {
  const { messages, temperature, max_tokens, tools, response_format } = body;
  const { MODEL_NAME: model, MODEL_API_KEY: key = "none" } = process.env;
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${key}` },
    body: JSON.stringify({ model, messages, temperature, max_tokens, tools, response_format }),
    signal,
  });
  const { content, tool_calls } = completion.parse(await response.json()).choices[0]?.message ?? {};
  return tool_calls?.length ? { toolCalls: tool_calls.map((call) => call.function) } : (content ?? "");
}

async function furnish(school: School, url: string) {
  const { id: classId } = await school.admin.call(createClass, { name: "三年级2班" });
  for (const name of ["王小明", "李华", "Ann Lee"]) await school.add("pupil", { name, classId });
  const room = { name: "room", description: "The room's number. 教室号。" };
  const both = { url, roles: ["admin" as const] };
  await school.admin.call(addConnector, {
    ...{ ...both, name: "open_ticket", title: "Ticket", method: "POST", parameters: [room, { name: "problem" }] },
    description: "Report a fault to maintenance. 设备报修。",
  });
  await school.admin.call(addConnector, {
    ...{ ...both, name: "timetable", title: "Timetable", method: "GET", changes: false, parameters: [room] },
    description: "When a room is in use. 查教室的课表。",
  });
}

const isRight = ({ tool }: Case, { call }: Chosen) => (call?.tool ?? "none") === tool;
/** Otherwise it was the controller that made the call, from the words of the question. */
const modelsOwn = ({ call, written }: Chosen) => (call && written.includes(call.tool) ? call : undefined);

export default defineSuite<Case, Chosen>({
  summary: "a real model's first choice among eleven tools; --with calling=json for a server without tool calls",
  concurrency: 1,

  async cases() {
    const all = z
      .array(question)
      .parse(parse(await readFile(fromRoot("eval/cases/assistant/tool-choice.yaml"), "utf8")));
    // One language at a time keeps the prompt's prefix cached.
    return partition(all, ({ ask }) => !/\p{Script=Han}/u.test(ask))
      .flat()
      .map((one) => ({ ...one, id: one.ask }));
  },

  async system(workbench) {
    const { model = "", with: given } = workbench.options;
    if (!model) throw new MissingInput("It needs --model, a real model's base URL.");
    const systems = await startReceiver();
    workbench.afterwards(systems.close);

    // Only each turn's first choice goes to the real model. The rest is simulated, so a slow one can finish.
    const patient = { MODEL_READ_MS: "280000", QIFA_DRAFT_TIMEOUT_MS: "280000" };
    const settings = { ...patient, QIFA_CONNECTOR_ORIGINS: systems.url, QIFA_TOOL_CALLING: given?.calling ?? "native" };
    const stack = await startStack({ settings });
    workbench.afterwards(stack.stop);
    await stack.modelIsReady();
    const school = await stack.newSchool();
    await furnish(school, systems.url);
    await stack.operator.call(setClusterViewer, { school: school.id, allowed: true });

    async function put({ ask }: Case): Promise<Chosen> {
      await stack.modelIsReady();
      let first: Promise<Reply> | undefined;
      stack.replica.script = (asked) => {
        if (asked.purpose !== "assistant-tools" || first) return undefined;
        first = askReal(model, asked);
        return first;
      };
      const chat = await school.admin.startChat("assistant");
      await chat.say(ask);
      if (!first) throw new Error("The model was not asked.");
      const { items } = await school.admin.call(listToolCalls, {});
      const call = items.findLast(({ conversationId }) => conversationId === chat.id);
      return { call: call && pick(call, ["tool", "input", "status"]), written: JSON.stringify(await first) };
    }
    // A server that was too busy to answer has not chosen wrongly.
    return (asked) => retry(() => put(asked), 3);
  },

  scorers: [
    {
      name: "right tool, by the model",
      score: (asked, chosen) => isRight(asked, { ...chosen, call: modelsOwn(chosen) }),
    },
    {
      name: "right tool and arguments, by the model",
      score(asked, chosen) {
        const call = modelsOwn(chosen);
        const fits = !call || (["done", "waiting"].includes(call.status) && call.input.includes(asked.with ?? ""));
        return isRight(asked, { ...chosen, call }) && fits;
      },
    },
    { name: "right tool, with the look-ups that code adds", score: isRight },
  ],
});
