import { expect, it } from "vitest";
import { findQuotation, fuse, vectorFromBytes, vectorToBytes, wordsOf } from "./index.ts";

it("keeps the words that carry meaning, in both languages", () => {
  expect(wordsOf("我觉得公平很重要，朋友也是。")).toEqual(["公平", "重要", "朋友"]);
  expect(wordsOf("I think the CAKE was shared")).toEqual(["cake", "shared"]);
  expect(wordsOf("我的猫呢")).toEqual(["猫"]);
  expect(wordsOf("x = 35")).toEqual([]);
});

it("ranks what two lists agree on above what one list puts first", () => {
  expect(fuse(["a", "both"], ["b", "both"])).toEqual(["both", "a", "b"]);
});

it("gives a quotation back as it was written, and refuses one that was not", () => {
  expect(findQuotation("嗯……公平，就是 大家一样！对吧", "公平就是大家一样")).toBe("公平，就是 大家一样");
  expect(findQuotation("Fair is 🍰 for All.", "fair is 🍰 for all")).toBe("Fair is 🍰 for All");
  expect(findQuotation("公平就是大家一样", "公平就是按需分配")).toBeUndefined();
  expect(findQuotation("公平。", "。")).toBeUndefined();
});

it("reads a vector back from bytes at any offset", () => {
  const stored = Buffer.concat([Buffer.of(0), vectorToBytes(Float32Array.of(0.5, -1))]).subarray(1);
  expect([...vectorFromBytes(stored)]).toEqual([0.5, -1]);
});
