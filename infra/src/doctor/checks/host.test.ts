import { expect, it } from "vitest";
import { judgeClock, judgePageSize, judgeProcessor } from "./host.ts";

it.each([
  ["aarch64", "Features\t: fp asimd aes crc32 atomics fphp asimdrdm dcpop asimddp", "ok"],
  ["aarch64", "Features\t: fp asimd aes crc32 cpuid", "failure"],
  ["x86_64", "flags\t\t: fpu sse4_2 avx avx2", "ok"],
  ["x86_64", "flags\t\t: fpu sse4_2", "failure"],
])("tells whether MongoDB runs on %s with %s", (architecture, features, status) => {
  expect(judgeProcessor(architecture, `processor\t: 0\n${features}\n`).status).toBe(status);
});

it("warns of large pages", () => {
  expect(judgePageSize(4096).status).toBe("ok");
  expect(judgePageSize(65_536)).toMatchObject({ status: "warning", detail: expect.stringContaining("64 KB") });
});

it("says which way the clock is wrong, and takes no slow answer for skew", () => {
  expect(judgeClock(0, 90_010, 10).detail).toBe("90 s behind MongoDB's.");
  expect(judgeClock(5_000, 0, 5_010).detail).toBe("5 s ahead of MongoDB's.");
  expect(judgeClock(0, 4_000, 8_000).status).toBe("ok");
});
