import type { Footprint } from "../footprint.ts";

export default (async ({ pupil, words }) => {
  const chat = await pupil.startChat("maths");
  await chat.say(`${words} 我的电话是13812345678`);
  return [chat.id];
}) satisfies Footprint;
