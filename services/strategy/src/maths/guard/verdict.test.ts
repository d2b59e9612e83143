import { expect, it } from "vitest";
import { guardFor } from "./guard.ts";

const after = (verdict) => guardFor({ problem: "77 - 9 = ?", options: [], answers: [], history: [], verdict });

it.each(["这还不是这道题的答案。", "That isn't the answer yet."])(
  "stops %j once the pupil has got it right",
  (reply) => {
    expect(after("correct")(reply)).toBe("faults an answer that was not found wrong");
    expect(after("wrong")(reply)).toBeUndefined();
  },
);
