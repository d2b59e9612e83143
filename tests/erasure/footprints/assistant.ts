import { expect } from "vitest";
import { whoAmI } from "#contracts/identity";
import type { Footprint } from "../footprint.ts";

// The pupil's name is in a teacher's conversation, and in the record of the look-up.
export default (async ({ teacher, pupil }) => {
  const chat = await teacher.startChat("assistant");
  const { name } = await pupil.call(whoAmI, {});
  expect((await chat.say(`${name}最近怎么样？`)).text).toContain(name);
  return [chat.id];
}) satisfies Footprint;
