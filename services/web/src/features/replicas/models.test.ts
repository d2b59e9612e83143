import { expect, it } from "vitest";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";
import { proxyFor, replicaFor } from "#testing/proxy";

const stack = await useStack({ services: ["gateway", "identity"] });
const browser = await useBrowser(stack);

it("shows the operator each replica, the queue and a school's use, and lets them set its quota", async () => {
  const script = ({ purpose }) => (purpose === "held" ? { fault: "hang" } : undefined);
  const replicas = [
    await replicaFor({ script, profile: { cacheTokens: 4096 } }),
    await replicaFor({ condition: "loading" }),
  ];
  const proxy = await proxyFor(stack, replicas, { MODEL_SLOTS: "4" });
  const { id: school } = await stack.newSchool();
  for (const _ of [1, 2]) await proxy.ask({ school, purpose: "maths-reply", text: "题".repeat(1022) });
  for (const _ of [1, 2, 3, 4, 5]) proxy.ask({ school, purpose: "held", waitMs: 120_000 });

  const page = await browser.open("/operator", { language: "en" });
  await page.getByLabel("Operator's token").fill(stack.settings.QIFA_OPERATOR_TOKEN);
  await page.keyboard.press("Enter");
  await page.getByRole("tab", { name: "Models" }).click();
  for (const text of ["1 replica is out", "3 / 4", "50%", "0 safety · 2 live", "3 running · 2 waiting", "2,048"]) {
    await page.getByText(text).waitFor();
  }

  await page.getByRole("button", { name: "Set limits" }).click();
  await page.getByLabel("Tokens a day", { exact: true }).fill("2000");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("103% of today's quota used").waitFor();
  await expect(proxy.ask({ school })).rejects.toMatchObject({ code: "rate_limited" });
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "models");
});
