import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode, type ModeName } from "#contracts";
import { endConversation, type Message } from "#contracts/conversation";
import { authenticate } from "#contracts/identity";
import { appendMessage, appendReply, claimTurn, readTurn } from "#contracts/record";
import { getReport } from "#contracts/reports";
import { askSchool, createStudy, grantStudy, issueStudyKey } from "#contracts/research";
import type { Kit } from "#service-kit";
import type { Script } from "../replica/script.ts";
import type { Person, School } from "../stack/school.ts";

interface Exchange {
  said: string;
  via?: Message["via"];
  replied?: string;
  move?: string;
  observation?: Record<string, unknown>;
}

export const FAIRNESS: Exchange[] = [
  { said: "公平就是每个人都分到一样多", replied: "如果弟弟很小，吃不完一整个馒头呢？", move: "counter-example" },
  { said: "同意", via: "tapped", replied: "能说说你想到了什么吗？", move: "example" },
  { said: "爸爸干活累，要吃三个，弟弟半个就饱了", replied: "那这样分，还算公平吗？", move: "clarify" },
  {
    said: "算，不同的人需要的不一样，给他需要的也是公平",
    replied: "怎样才能知道别人需要什么呢？",
    move: "perspective",
  },
];

const same = { turn: 1, quotation: "公平就是每个人都分到一样多" };
const needs = { turn: 4, quotation: "不同的人需要的不一样" };
const FINDINGS: Record<string, object> = {
  "report-theme": { theme: { ...same, text: "公平" }, question: { ...same, text: "分得一样多就是公平吗？" } },
  "report-concepts": { concepts: [{ ...needs, term: "公平", meaning: "给每个人他所需要的" }] },
  "report-reasoning": {
    steps: [
      { ...same, kind: "position", earlier: null, note: "把公平理解为均分" },
      { turn: 3, quotation: "爸爸干活累，要吃三个", kind: "example", earlier: null, note: "举了分馒头的例子" },
      { ...needs, kind: "view-widened", earlier: same, note: "把各人的需要也算了进来" },
    ],
    suggestions: [{ ...needs, text: "留意孩子怎样区分需要和想要" }],
  },
};

/** What a good model would find in `FAIRNESS`. */
export const readsFairness: Script = ({ schemaName = "" }) => FINDINGS[schemaName];

async function until<Value>(look: () => Promise<Value | undefined>): Promise<Value> {
  for (;;) {
    const found = await look();
    if (found !== undefined) return found;
    await sleep(25);
  }
}

/** Puts a conversation on record through memory and safety, taking the tutor's part in strategy's place. */
export async function record(
  kit: Kit,
  school: School,
  pupil: Person,
  exchanges: Exchange[],
  mode: ModeName = "knowledge",
) {
  const { id: conversationId } = await pupil.startChat(mode);
  const asTutor = kit.asService(school.id);
  const caller = await asTutor.call(authenticate, { token: pupil.token });
  for (const { said, via, replied = "为什么呢？", move = "clarify", observation } of exchanges) {
    const message = { id: randomUUID(), text: said, via };
    const { turn } = await kit.onBehalfOf({ caller }).asCaller.call(appendMessage, { conversationId, message });
    await until(async () => (await asTutor.call(readTurn, { conversationId, turn })).turn.screening);
    // There is nothing to claim where safety has answered.
    const claim = await asTutor.call(claimTurn, { conversationId });
    if (!claim) continue;
    const ending = { move, observation, model: "scripted", promptVersion: "scripted@1" };
    const parts = [{ text: replied, source: "model" as const }];
    await asTutor.call(appendReply, { conversationId, turn, lease: claim.lease, index: 0, parts, ending });
  }
  return conversationId;
}

/** Ends a conversation and waits for its report. */
export async function reported({ admin }: School, pupil: Person, id: string) {
  await pupil.call(endConversation, { id });
  const unlessMissing = (error: unknown) => (hasCode(error, "not_found") ? undefined : Promise.reject(error));
  return until(() => admin.call(getReport, { id }).catch(unlessMissing));
}

/** A new researcher's study, which their own school and these others have granted. */
export async function newStudy(home: School, ...others: School[]) {
  const researcher = await home.add("researcher");
  const { id } = await researcher.call(createStudy, { name: "儿童的公平观", purpose: "观察儿童对公平的理解怎样变化" });
  for (const { slug } of others) await researcher.call(askSchool, { id, slug });
  for (const { admin } of [home, ...others]) await admin.call(grantStudy, { id, granted: true });
  return { id, researcher, ...(await researcher.call(issueStudyKey, { id })) };
}
