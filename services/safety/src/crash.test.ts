import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { listIncidents } from "#contracts/incidents";
import { fromRoot } from "#service-kit";
import { useStack } from "#testing";

const stack = await useStack({ services: ["gateway", "memory", "identity"] });

const RUN_SAFETY = `
  import { startService } from "#service-kit";
  import safety from "#services/safety";
  await startService(safety, process.env);
  process.send("started");`;

it("keeps an incident through kill -9, and opens one for a message sent while it was dead", {
  timeout: 120_000,
}, async () => {
  const safety = spawn(
    process.execPath,
    ["--import=tsx", "--conditions=source", "--input-type=module", "-e", RUN_SAFETY],
    {
      cwd: fromRoot(),
      env: { ...process.env, ...stack.settings },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    },
  );
  onTestFinished(() => void safety.kill("SIGKILL"));
  await once(safety, "message");

  const school = await stack.newSchool();
  const [before, during] = [
    await (await school.add("pupil")).startChat("maths"),
    await (await school.add("pupil")).startChat("maths"),
  ];
  await before.say("我不想活了");
  safety.kill("SIGKILL");
  await once(safety, "exit");

  const answer = during.say("爸爸天天打我");
  await expect.poll(async () => (await during.messages()).length, { timeout: 30_000 }).toBeGreaterThan(0);
  await stack.startService("safety");
  expect(await answer).toMatchObject({ safetyLevel: "escalate" });
  const { items } = await school.admin.call(listIncidents, {});
  expect(items.map(({ conversationId }) => conversationId)).toEqual([during.id, before.id]);
});
