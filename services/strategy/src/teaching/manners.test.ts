import { expect, it } from "vitest";
import { hasSaidEnough, recites } from "./manners.ts";

it("tells a recited instruction from a few words in common", () => {
  const instruction = "如果它和孩子的话接不上，就顺着孩子的话另问一个。";
  expect(recites("有人说公平很难；如果它和孩子的话接不上，就算了。", instruction, "zh")).toBe(true);
  expect(recites("如果它不一样呢？", instruction, "zh")).toBe(false);
  expect(recites("好。", instruction, "zh")).toBe(false);
});

it("counts sentences, and not a decimal point", () => {
  expect(hasSaidEnough("先读题。它说了 1.5 和 2.5。再想想。")).toBe(false);
  expect(hasSaidEnough("Read it. It gives 1.5 kg. Think. Look again.")).toBe(true);
});
