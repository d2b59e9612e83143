import { endConversation, getConversation } from "#contracts/conversation";
import type { Footprint } from "../footprint.ts";

export default (async ({ pupil, teacher, words }) => {
  const chat = await pupil.startChat("maths");
  await chat.say(`${words} 求 2x+3=7 的解`);
  await teacher.call(getConversation, { id: chat.id });
  await pupil.call(endConversation, { id: chat.id });
  return [chat.id];
}) satisfies Footprint;
