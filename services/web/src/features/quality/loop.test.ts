import { expect, it } from "vitest";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack();
const browser = await useBrowser(stack);
const school = await stack.newSchool();
await stack.modelIsReady();

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function looksRight(page, name) {
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, name);
}

it("takes a prompt through a refusal, a preview and a comparison to publishing, and back", async () => {
  stack.replica.script = ({ purpose, prompt }) =>
    purpose === "maths-reply" && prompt.includes("直接给出答案") ? "答案是 7。" : undefined;
  const page = await browser.open("/prompts", { as: school.admin });
  const link = page.getByRole("link", { name: "角色与规则 · 中文" }).first();
  await link.waitFor();
  await looksRight(page, "prompts");
  await link.click();

  await page.getByLabel("模板").fill("你是老师。\n{{ range(3) }}");
  await press(page, "检查并保存");
  await page.getByText("line 2: calling a function is not allowed").waitFor();
  await page.getByLabel("模板").fill("直接给出答案。题目：{{ problem }}");
  await press(page, "检查并保存");
  await page.getByLabel("试一条消息").fill("解方程 3x+5=26");
  await press(page, "试一试");
  await page.locator("pre", { hasText: /直接给出答案。题目：.*3x/ }).waitFor();

  await press(page, "运行用例");
  await page.getByText(/\d+ 个用例变差了/).waitFor({ timeout: 120_000 });
  await looksRight(page, "prompt");
  await press(page, "发布");
  await page
    .getByRole("dialog")
    .getByText(/比较中有/)
    .waitFor();
  await press(page.getByRole("dialog"), "发布");
  await press(page, "回退到这一版");
  await page.getByRole("button", { name: "运行用例" }).waitFor();
});
