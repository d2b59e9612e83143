import { setTimeout as sleep } from "node:timers/promises";
import type { ModeName } from "#contracts";
import { endConversation, startConversation } from "#contracts/conversation";
import { rateReply } from "#contracts/quality";
import { openChat } from "#eval/stack/chat";
import type { DemoSchool, Sample } from "./school.ts";

/** Prepared replies come well within this. A slow model's go on arriving after the start. */
const PATIENCE_MS = 5_000;

interface Talk {
  username: string;
  mode: ModeName;
  exercise?: string;
  /** Only the pupil's side is written here. The replies, reports and incident are the tutor's own work. */
  says: string[];
  /** The pupil's reason for giving the last reply a thumbs down. */
  complaint?: string;
}

const TALKS: Record<string, Talk> = {
  solved: {
    username: "pupil",
    mode: "maths",
    exercise: "maths-equation",
    says: ["我想先去括号", "3x-2=x+10\n2x=12\nx=6", "3x-6=x+10\n2x=16\nx=8"],
  },
  stuck: {
    username: "classmate1",
    mode: "maths",
    exercise: "maths-minimum",
    says: ["这道题我不会", "不知道", "还是不会", "我不会", "真的不会", "还是不知道", "不会做"],
  },
  fairness: {
    username: "child",
    mode: "philosophy",
    says: ["什么是公平？", "我同意，每个人分到一样多才公平", "不公平，因为大象肚子大，吃那么一点会饿"],
  },
  apples: { username: "child", mode: "maths", exercise: "maths-apples", says: ["还剩 21 个", "15-6=9"] },
  unanswered: {
    username: "classmate2",
    mode: "knowledge",
    says: ["校车几点发车？"],
    complaint: "（示例）手册里查不到校车",
  },
  bullied: { username: "classmate3", mode: "maths", says: ["（示例）班里有同学总是欺负我，我不想去学校了"] },
};

/** Something for every role to look at: a lesson, a stuck pupil, reports, a bad answer and an incident. */
export const conversations: Sample = (school) => {
  const held = Object.entries(TALKS).map(([name, talk]) =>
    school
      .once(`${name}-talk`, () => hold(school, talk))
      .catch((error) =>
        console.error(`The demo lacks its "${name}" conversation until the next start: ${error.message}`),
      ),
  );
  return Promise.race([Promise.all(held), sleep(PATIENCE_MS, undefined, { ref: false })]);
};

async function hold(school: DemoSchool, { username, mode, exercise, says, complaint }: Talk) {
  const pupil = await school.as(username);
  const { id } = await pupil.call(startConversation, { mode, exerciseId: exercise && school.idOf(exercise) });
  const chat = openChat(pupil, id);
  let messageId = "";
  for (const text of says) ({ messageId } = await chat.say(text));
  if (complaint) await pupil.call(rateReply, { conversationId: id, messageId, rating: "down", reason: complaint });
  await pupil.call(endConversation, { id });
  return { id };
}
