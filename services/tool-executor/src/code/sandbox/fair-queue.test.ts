import { expect, it } from "vitest";
import { gate } from "#testing";
import { FairQueue } from "./fair-queue.ts";

function blockedQueue() {
  const queue = new FairQueue(1);
  const { opened, open } = gate();
  void queue.run({ school: "a", user: "first" }, () => opened);
  return { queue, open };
}

it("lets schools take turns, and the users within each", async () => {
  const { queue, open } = blockedQueue();
  const order = [];
  const jobs = ["a/li", "a/li", "a/li", "a/wang", "b/zhao", "b/zhao"].map((name) => {
    const [school, user] = name.split("/");
    return queue.run({ school, user }, async () => order.push(name));
  });
  open();
  await Promise.all(jobs);
  expect(order).toEqual(["a/li", "b/zhao", "a/wang", "b/zhao", "a/li", "a/li"]);
});

it("refuses a user's backlog past a hundred, and nobody else", async () => {
  const { queue, open } = blockedQueue();
  const submit = (user) => queue.run({ school: "a", user }, async () => user);
  const backlog = Array.from({ length: 100 }, () => submit("li"));
  await expect(submit("li")).rejects.toMatchObject({ code: "rate_limited" });
  const other = submit("wang");
  open();
  expect(await other).toBe("wang");
  await Promise.all(backlog);
});

it("frees the slot of a job that fails", async () => {
  const queue = new FairQueue(1);
  const owner = { school: "a", user: "li" };
  await expect(queue.run(owner, () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  expect(await queue.run(owner, async () => "next")).toBe("next");
});
