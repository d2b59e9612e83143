import { expect, it } from "vitest";
import { loggable } from "./log.ts";

it("logs an error and its cause without the data that they carry", () => {
  const cause = Object.assign(new Error("write refused"), { op: { text: "我不会" } });
  const logged = JSON.stringify(loggable(Object.assign(new Error("failed", { cause }), { op: { name: "王芳" } })));
  expect(logged).toContain("failed: write refused");
  expect(logged).not.toMatch(/我不会|王芳/);
});
