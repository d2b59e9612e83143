import { expect, it } from "vitest";
import { Gatherer } from "./gatherer.ts";

it("passes on the first token, each possible ending and what settles it, and loses nothing", () => {
  const gatherer = new Gatherer();
  const passed = [..."他说：“试一试。”然后呢"].map((token) => gatherer.push(token));
  expect([...passed.filter(Boolean), gatherer.rest()]).toEqual(["他", "说：“试一试。", "”", "然", "后呢"]);
});
