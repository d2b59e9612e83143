import { expect, it } from "vitest";
import { z } from "zod";
import { secret } from "#service-kit";
import { declaredSettings } from "./declared.ts";
import { settingsInForce, unreadSettings } from "./in-force.ts";

const declared = declaredSettings([
  z.object({
    QIFA_PORT: z.coerce.number().default(8080),
    MODEL_NAME: z.string().optional(),
    MODEL_BASE_URL: z.string().optional(),
    MODEL_API_KEY: secret(z.string()).optional().describe("A key"),
    MONGODB_URL: secret(z.string().optional()),
  }),
]);
const printed = (env) => settingsInForce(declared, env, (name) => (env[name] ? ".env" : "default"));

it("prints each value in force with its source, and leaves out what has none", () => {
  expect(printed({})).toBe("Settings\n  QIFA_PORT  (default)  8080");
  expect(printed({ QIFA_PORT: "81" })).toContain("QIFA_PORT  (.env)  81");
});

it.each([
  { MODEL_API_KEY: "hunter2" },
  { MONGODB_URL: "mongodb://qifa:p@ss/hunter2@db-1,db-2/qifa" },
  { MONGODB_URL: "mongodb://db-1/qifa?tlsCertificateKeyFilePassword=hunter2" },
  { MODEL_BASE_URL: "http://a:hunter2@npu-1/v1,http://b:hunter2@npu-2/v1" },
])("masks the secret in %o", (env) => {
  expect(printed(env)).toContain(Object.keys(env)[0]);
  expect(printed(env)).not.toContain("hunter2");
});

it("still shows which hosts are in use", () => {
  const text = printed({ MODEL_BASE_URL: "http://a:b@npu-1/v1,http://npu-2/v1", MONGODB_URL: "mongodb://a:b@db-1/q" });
  expect(text).toContain("@npu-1/v1,http://npu-2/v1");
  expect(text).toContain("@db-1");
});

it("notices a mistyped name", () => {
  expect(unreadSettings(declared, { QIFA_PROT: "81", QIFA_PORT: "81", PATH: "/bin" })).toEqual(["QIFA_PROT"]);
});
