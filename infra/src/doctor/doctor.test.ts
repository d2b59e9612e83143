import { expect, it, onTestFinished, vi } from "vitest";
import { startReplica } from "#eval/replica/replica";
import { scratchFolder } from "#testing/scratch";
import { loadDotEnv } from "../settings/sources.ts";
import { checkReplicas } from "./checks/replicas.ts";
import { checkSettings } from "./checks/settings.ts";
import { describeFindings } from "./doctor.ts";

const callsTools = ({ body }) =>
  body.tools ? { toolCalls: [{ name: "get_weather", arguments: { city: "北京" } }] } : undefined;

async function examine(options, env = {}, patienceMs = 30_000) {
  const replica = await startReplica({ script: callsTools, ...options });
  onTestFinished(() => replica.close());
  return describeFindings(await checkReplicas({ env: { MODEL_BASE_URL: replica.url, ...env }, patienceMs }));
}

it("finds nothing to mend in a sound replica, and never prints its key", async () => {
  const report = await examine({ apiKey: "right-key" }, { MODEL_API_KEY: "right-key" });
  expect(report).toMatch(/serves simulated.*streams.*no reasoning.*JSON.*calls tools.*0 to mend, 0 to look at/s);
  expect(report).not.toContain("right-key");
});

it("names a wrong key", async () => {
  expect(await examine({ apiKey: "right" }, { MODEL_API_KEY: "wrong" })).toMatch(
    /FAIL.*refused the API key.*MODEL_API_KEY/s,
  );
});

it("names a wrong model name, and the right one", async () => {
  expect(await examine({}, { MODEL_NAME: "qwen" })).toMatch(/FAIL.*no model named "qwen".*MODEL_NAME.* to simulated/s);
});

it("names a hung replica, which still lists its model", async () => {
  expect(await examine({ condition: "hung" }, {}, 2_000)).toMatch(/FAIL.*hung.*Restart/s);
});

it("says where reasoning goes", async () => {
  expect(await examine({ profile: { thinking: "reasoning" } })).toContain("apart, in `reasoning`");
  expect(await examine({ profile: { thinking: "closing-tag" } })).toMatch(
    /WARN.*only a closing tag.*--reasoning-parser/s,
  );
});

it("notices a server that ignores schemas and tools", async () => {
  expect(await examine({ script: () => "Blue!" })).toMatch(/FAIL.*JSON schema.*WARN.*no tool call/s);
});

it("names a shell variable that hides .env, an invalid setting and a mistyped one", async () => {
  const folder = scratchFolder({ ".env": "MODEL_NAME=from-file\n" });
  const home = process.cwd();
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("MODEL_NAME", "from-shell");
  process.chdir(folder);
  loadDotEnv();
  process.chdir(home);
  const report = describeFindings(
    await checkSettings({ env: { MODEL_NAME: "from-shell", QIFA_PORT: "eighty", MODEL_BASEURL: "x" } }),
  );
  expect(report).toMatch(/MODEL_NAME is set in the shell, which hides .* \.env.*unset MODEL_NAME/s);
  expect(report).toMatch(/FAIL.*QIFA_PORT/);
  expect(report).toContain("MODEL_BASEURL is set, but nothing reads it");
});
