import { expect, it } from "vitest";
import { FAIRNESS, readsFairness, record, reported } from "#eval/research/dialogue";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({
  services: ["gateway", "report", "safety", "memory", "identity", "inference-proxy"],
  replica: { script: readsFairness },
});
const [browser] = await Promise.all([useBrowser(stack), stack.modelIsReady()]);
const school = await stack.newSchool();
const pupil = await school.add("pupil", { name: "陈小雨", researchConsent: true });
const researcher = await school.add("researcher", { name: "赵研究员" });
for (const exchanges of [FAIRNESS, FAIRNESS.with(1, { said: "<b>熊猫</b>也要吃" })]) {
  await reported(school, pupil, await record(stack.kit, school, pupil, exchanges));
}

async function looksRight(page, name) {
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, name);
}

it("leads from a search to a report, from a claim to its words, and on to the child's concepts and the cohort", {
  timeout: 180_000,
}, async () => {
  const page = await browser.open("/reports", { as: researcher, language: "zh" });
  const found = page.getByRole("link", { name: /分得一样多就是公平吗/ });
  await expect.poll(() => found.count()).toBe(2);
  await page.getByLabel("搜索学生说过的话").fill("熊猫");
  await expect.poll(() => found.count()).toBe(1);
  await looksRight(page, "reports");

  await found.click();
  await page.getByRole("link", { name: /不同的人需要的不一样.*后来/ }).click();
  expect(await page.locator("[aria-current] mark").innerText()).toBe("不同的人需要的不一样");
  expect(await page.locator("main").innerText()).toMatch(/本报告由 AI 生成[\s\S]*<b>熊猫<\/b>/);
  expect(await page.locator("main").innerText()).not.toContain("陈小雨");
  await looksRight(page, "report");
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("button", { name: "打印" }).count()).toBe(0);
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("link", { name: "概念变化" }).click();
  await page.getByText("2 次对话").waitFor();
  await looksRight(page, "concepts");
  await page.getByRole("link", { name: "观察报告" }).click();
  await page.getByRole("link", { name: "群体概览" }).click();
  await page.getByRole("heading", { name: "每种做法之后出现了什么" }).waitFor();
  await looksRight(page, "cohort");
});

it("lets a researcher code blind and start a study, which the admin grants", { timeout: 180_000 }, async () => {
  const page = await browser.open("/coding", { as: researcher, language: "en" });
  await page.getByLabel("Subject").selectOption("knowledge");
  for (const [turn, code] of [
    [1, "position"],
    [3, "reason"],
    [4, "view-widened"],
  ]) {
    await page.getByLabel(`Code for turn ${turn}`).selectOption(code);
  }
  await page.getByRole("button", { name: "Submit and go on" }).click();
  await page.getByRole("row", { name: "The model 3 67% 0.57" }).waitFor();
  await looksRight(page, "coding");

  await page.getByRole("link", { name: "Studies" }).click();
  await page.getByRole("button", { name: "New study" }).click();
  await page.getByLabel("Name").fill("Fairness");
  await page.getByLabel("Purpose").fill("How ideas of fairness change");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: "Make a key" }).click();
  await page.getByText("it is shown only once").waitFor();
  await looksRight(page, "studies");

  const admin = await browser.open("/studies", { as: school.admin, language: "en" });
  await admin.getByRole("button", { name: "Grant access" }).click();
  await admin.getByRole("dialog").getByRole("button", { name: "Grant access" }).click();
  await admin.getByRole("button", { name: "Withdraw access" }).waitFor();
});
