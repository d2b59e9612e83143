import { expect, it } from "vitest";
import { gate } from "#testing";
import { bodyAllowance } from "./allowance.ts";

it("refuses a school that has too many bytes waiting, until they are answered, and no other school", async () => {
  const allowance = bodyAllowance();
  const { opened, open } = gate();
  const send = (school, answer = async () => {}) =>
    allowance(school, { headers: { "content-length": "8388608" } }, answer);
  const waiting = Array.from({ length: 16 }, () => send("a", () => opened));
  await expect(send("a")).rejects.toMatchObject({ code: "rate_limited" });
  await expect(send("b")).resolves.toBeUndefined();
  open();
  await Promise.all(waiting);
  await expect(send("a")).resolves.toBeUndefined();
});
