import { expect, it } from "vitest";
import { fit } from "./fit.ts";

const conversation = (turns) => [
  { role: "system", n: -1 },
  ...Array.from({ length: turns * 2 + 1 }, (_, n) => ({ role: n % 2 ? "assistant" : "user", n })),
];
const fitted = (messages, budget) => fit(messages, Array(messages.length).fill(100), budget);

it("keeps the instructions and the latest turns, within the budget", () => {
  const kept = fitted(conversation(40), 3000);
  expect(kept.length).toBeLessThanOrEqual(30);
  expect([kept[0].role, kept[1].role, kept.at(-1).n]).toEqual(["system", "user", 80]);
});

it("moves the cut only now and then, so that the prefix stays cached", () => {
  const cuts = Array.from({ length: 20 }, (_, i) => fitted(conversation(20 + i), 3000)[1].n);
  expect(new Set(cuts).size).toBe(4);
});

it("gives up when the instructions and the last message alone are too long", () => {
  expect(fitted(conversation(3), 200)).toHaveLength(2);
  expect(fitted(conversation(3), 199)).toBeUndefined();
});
