import { expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({ settings: { MODEL_BASE_URL: "none" } });
const browser = await useBrowser(stack);
const school = await stack.newSchool();

it("runs, tests and marks a program, and takes it to the tutor", async () => {
  const tests = [
    { stdin: "3", stdout: "6" },
    { stdin: "1", stdout: "1" },
    { stdin: "100", stdout: "5050", hidden: true },
  ];
  const { id } = await school.admin.call(createExercise, {
    mode: "code",
    language: "python",
    statement: "输入 n，输出 1 到 n 的和。",
    tests,
  });
  const pupil = await school.add("pupil");
  const page = await browser.open(`/chat/${(await pupil.startChat("code", id)).id}`, { as: pupil });
  const editor = page.getByRole("textbox", { name: "你的程序" });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const marked = () => page.locator("[data-marked]").allTextContents();

  await editor.fill("n = int(input())\nprint(n)\nprint(n / 0)");
  await editor.press("Control+Enter");
  await page.getByText("中途出错").waitFor();
  expect(await marked()).toEqual(["print(n / 0)"]);

  await editor.fill("n = int(input())\ntotal = 0\nfor i in range(1, n):\n    total += i\nprint(total)");
  await expect.poll(marked).toEqual([]);
  await press("测试");
  await page.getByText("隐藏测试 3 · 结果不同").waitFor();
  expect(await page.content()).not.toContain("5050");

  const replies = page.locator("[data-role=tutor][aria-busy=false]");
  for (const turn of [0, 1, 2]) {
    await press("问问启发");
    await replies.nth(turn).waitFor();
  }
  await expect.poll(marked).toEqual(["for i in range(1, n):"]);
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "code");

  await page.reload();
  await expect.poll(marked, { timeout: 30_000 }).toEqual(["for i in range(1, n):"]);
});
