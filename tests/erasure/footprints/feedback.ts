import { runCase } from "#contracts/cases";
import { listTriage, rateReply, saveCase } from "#contracts/quality";
import type { Footprint } from "../footprint.ts";

export default (async ({ school: { admin }, pupil, words }) => {
  const chat = await pupil.startChat("maths");
  const { messageId } = await chat.say(words);
  await pupil.call(rateReply, { conversationId: chat.id, messageId, rating: "down", reason: words });
  const item = (await admin.call(listTriage, {})).items.find(({ signals }) => signals.includes("thumbs-down"));
  await admin.call(saveCase, { id: item.id, mode: "maths", say: [words], answer: "7", expect: { points: [["7"]] } });
  await admin.call(runCase, { id: item.id });
  return [chat.id, messageId];
}) satisfies Footprint;
