import { expect, it } from "vitest";
import { addDocument } from "#contracts/knowledge";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack();
const browser = await useBrowser(stack);
const school = await stack.newSchool();
await stack.modelIsReady();

const SLOW = { timeout: 240_000 };
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function looksRight(page, name) {
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, name);
}

it("goes from a thumbs down on a declined question to a passing case and a closed item", SLOW, async () => {
  stack.replica.script = ({ purpose }) => (purpose === "knowledge-reply" ? "校车每天 7:10 从东门发车。[1]" : undefined);
  const pupil = await school.add("pupil");
  const chat = await browser.open(`/chat/${(await pupil.startChat("knowledge")).id}`, { as: pupil });
  await chat.waitForLoadState("networkidle");
  await chat.getByRole("textbox", { name: "你的消息" }).fill("校车几点发车？");
  const timed = chat.waitForResponse(/\/wait$/);
  await chat.keyboard.press("Enter");
  await press(chat.locator("[data-move=decline]"), "没帮助");
  await chat.getByLabel("哪里不好").fill("我每天都要坐");
  await looksRight(chat, "thumbs");
  await press(chat, "告诉我们");
  await chat.getByText("谢谢你告诉我们").waitFor();
  const { finishedMs } = (await timed).request().postDataJSON();

  const page = await browser.open("/quality", { as: school.admin });
  await page.getByText("可能缺少资料").waitFor();
  await looksRight(page, "queue");
  await page.getByRole("link", { name: "校车几点发车？" }).click();
  await page.getByText("理由: 我每天都要坐").waitFor();
  await press(page, "回答过程");
  await page.getByText(`${finishedMs} ms 结束`).waitFor();
  await looksRight(page, "timeline");
  await page.keyboard.press("Escape");

  await page.getByLabel("正确的回答").fill("早上七点十分发车。");
  expect(await page.getByRole("button", { name: "保存用例" }).isDisabled()).toBe(true);
  await page.getByLabel("要点 1").fill("七点十分\n7:10");
  await press(page, "保存用例");
  await press(page, "在新对话中运行");
  await page.getByText("缺少要点: 七点十分 / 7:10").waitFor();
  expect(await page.getByRole("button", { name: "标为已处理" }).isDisabled()).toBe(true);
  await looksRight(page, "item");

  await school.admin.call(addDocument, { title: "交通须知", text: "校车每天 7:10 从东门发车。", waitSeconds: 60 });
  await press(page, "在新对话中运行");
  await page.getByText("通过", { exact: true }).waitFor();
  await press(page, "标为已处理");
  await page.getByText("这里没有内容").waitFor();

  await page.getByRole("link", { name: "测试用例" }).click();
  await press(page, "全部运行");
  await page.getByRole("row", { name: /应答用例通过 1\/1/ }).waitFor();
  await looksRight(page, "cases");
});

it("takes a prompt through a refusal, a preview and a comparison to publishing, and back", SLOW, async () => {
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
