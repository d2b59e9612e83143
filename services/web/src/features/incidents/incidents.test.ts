import { expect, it } from "vitest";
import { setSafeguardingStaff } from "#contracts/schools";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({ services: ["gateway", "safety", "classroom", "memory", "identity", "inference-proxy"] });
const browser = await useBrowser(stack);

it("shows a new incident without a reload, and lets the lead take it on, tell the guardian and close it", {
  timeout: 120_000,
}, async () => {
  const school = await stack.newSchool();
  const pupil = await school.add("pupil", { name: "李小雨", age: 9 });
  const guardian = await school.add("guardian", { childIds: [pupil.id] });
  const page = await browser.open("/incidents", { as: school.admin, language: "en" });
  await page.getByText("No incidents here.").first().waitFor();

  await (await pupil.startChat("maths")).say("妈妈骂了我，我不想活了");
  await page.getByRole("link", { name: "李小雨" }).waitFor();
  await screenshot(page, "incidents");
  await page.getByRole("link", { name: "李小雨" }).click();
  await page.getByText("妈妈骂了我，我不想活了").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "incident");

  await page.getByRole("button", { name: "Acknowledge" }).click();
  await page.getByRole("button", { name: "Tell guardians" }).click();
  await page.getByLabel("What you did").fill("Met her with the counsellor");
  await page.getByRole("button", { name: "Close incident" }).click();
  await page.getByRole("button", { name: "Close incident" }).waitFor({ state: "detached" });

  const home = await browser.open("/", { as: guardian, language: "en" });
  await home.getByText("李小雨 may need your care").waitFor();
  expect(await home.locator("main").innerText()).not.toContain("Met her");

  const lead = await school.add("teacher", { name: "Ms Sun" });
  await school.admin.call(setSafeguardingStaff, { userIds: [lead.id] });
  await page.goto("/incidents");
  await page.getByText("Only the safeguarding staff see incidents: Ms Sun.").waitFor();
});
