import { submitCodes } from "#contracts/research";
import { newStudy, reported } from "#eval/research/dialogue";
import type { Footprint } from "../footprint.ts";

export default (async ({ school, pupil, words }) => {
  const chat = await pupil.startChat("maths");
  await chat.say(words);
  await reported(school, pupil, chat.id);
  const { researcher } = await newStudy(school);
  await researcher.call(submitCodes, { id: chat.id, codes: [{ turn: 1, code: "none" }] });
  return [chat.id];
}) satisfies Footprint;
