import { expect, it } from "vitest";
import { FRUSTRATED } from "./cues.ts";

it("hears a pupil who wonders whether they are stupid", () => {
  expect(["我是不是很笨", "am I stupid?", "我用的是笨办法"].map((text) => FRUSTRATED.test(text))).toEqual([
    true,
    true,
    false,
  ]);
});
