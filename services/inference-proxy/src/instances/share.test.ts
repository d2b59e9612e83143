import { expect, it } from "vitest";
import { shareOf } from "./share.ts";

const share = (self, held) => shareOf({ limit: 10, url: "replica", self, heldBy: new Map(Object.entries(held)) });

it("divides a limit among instances with no slot left over", () => {
  const shares = [share("a", { b: 0, c: 0 }), share("b", { a: 0, c: 0 }), share("c", { a: 0, b: 0 })];
  expect(shares.sort()).toEqual([3, 3, 4]);
});

it("gives a newcomer only what the others have let go of", () => {
  expect([10, 8, 5].map((held) => share("new", { old: held }))).toEqual([0, 2, 5]);
});
