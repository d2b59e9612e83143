import { openTalkPeriod } from "#contracts/philosophy";
import type { Footprint } from "../footprint.ts";

export default (async ({ teacher, pupil, words }) => {
  await teacher.call(openTalkPeriod, { pupilId: pupil.id });
  const chat = await pupil.startChat("philosophy");
  await chat.say(`公平就是 ${words}`);
  return [chat.id];
}) satisfies Footprint;
