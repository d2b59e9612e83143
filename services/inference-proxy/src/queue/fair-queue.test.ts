import { expect, it } from "vitest";
import { FairQueue } from "./fair-queue.ts";

function queueOf(weights = {}) {
  const queue = new FairQueue((school) => weights[school] ?? 1);
  const add = (school, priority = "live", count = 1) => {
    for (let i = 0; i < count; i++) queue.add({ school, priority });
  };
  const start = (count = 1) => Array.from({ length: count }, () => queue.startNext(Boolean, () => true).item);
  return { queue, add, start };
}

const from = (school, items) => items.filter((item) => item.school === school).length;

it("gives a quiet school the next slot, however long another's queue", () => {
  const { add, start } = queueOf();
  add("flood", "safety", 400);
  start(9);
  add("quiet", "live", 2);
  expect(from("quiet", start(2))).toBe(2);
});

it("shares slots by weight", () => {
  const { add, start } = queueOf({ large: 3 });
  add("large", "live", 50);
  add("small", "live", 50);
  expect(from("large", start(12))).toBe(9);
});

it("shares a single slot by weight too", () => {
  const { queue, add, start } = queueOf({ large: 3 });
  add("large", "live", 50);
  add("small", "live", 50);
  const served = Array.from({ length: 40 }, () => {
    const [item] = start();
    queue.finish(item);
    return item;
  });
  expect(from("large", served)).toBe(30);
});

it("serves a school's safety checks, then its live replies, then its background work", () => {
  const { add, start } = queueOf();
  for (const priority of ["background", "live", "safety"]) add("a", priority);
  expect(start(3).map((item) => item.priority)).toEqual(["safety", "live", "background"]);
});

it("lets background work through a steady stream of live replies", () => {
  const { add, start } = queueOf();
  add("a", "background", 50);
  add("a", "live", 50);
  expect(start(27).filter((item) => item.priority === "background")).toHaveLength(3);
});

it("keeps nothing of a school once its work is done or withdrawn", () => {
  const { queue, add, start } = queueOf();
  add("a", "live", 2);
  queue.finish(start()[0]);
  queue.remove(queue.items()[0]);
  expect([queue.size, queue.load()]).toEqual([0, []]);
});
