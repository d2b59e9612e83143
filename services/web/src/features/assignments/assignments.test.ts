import { expect, it } from "vitest";
import { getHomework, listHomework } from "#contracts/assignments";
import { listStuck } from "#contracts/insight";
import { createClass } from "#contracts/people";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack();
const browser = await useBrowser(stack);

const WORKSHEET = `一元一次方程 周末练习
1. 解方程 3x+5=20
2. 解方程 2(x-1)=10
3. 计算 1/2+1/3
4. 解不等式 2x-1>5
5. 一本书 120 页，看了 3/4，还剩多少页？
答案：30页`;
const REST = ["x=6", "5/6", "x>3", "30页"];

async function look(page, name) {
  expect.soft(await faultsOf(page), name).toEqual([]);
  await screenshot(page, name);
}

it("takes a pasted worksheet through three pupils to a shared error and confirmed marks", {
  timeout: 300_000,
}, async () => {
  const school = await stack.newSchool();
  const teacher = await school.add("teacher", { name: "王老师" });
  const { id: classId } = await school.admin.call(createClass, { name: "七年级1班", teacherIds: [teacher.id] });
  const pupils = [];
  for (const name of ["安然", "白露", "陈晨", "丁一"]) pupils.push(await school.add("pupil", { name, classId }));
  const guardian = await school.add("guardian", { childIds: [pupils[0].id] });

  const desk = await browser.open("/exercises/new", { as: teacher, language: "zh" });
  await desk.getByLabel("粘贴练习").fill(WORKSHEET);
  await desk.getByRole("button", { name: "识别题目" }).click();
  await desk.getByRole("region", { name: "第 5 题" }).getByText("30页").waitFor();
  expect(await desk.getByText("答案已算出").count()).toBe(4);
  await desk.getByRole("region", { name: "第 5 题" }).getByRole("button", { name: "修改" }).click();
  await look(desk, "set-work");
  await desk.getByRole("button", { name: "布置", exact: true }).click();
  await desk.getByText("已交 0/4").waitFor();

  const firstAnswers = ["3x=20+5\n3x=25\nx=25/3", "3x=25\nx=25/3", "3x=15\nx=5"];
  for (const [at, first] of firstAnswers.entries()) {
    const page = await browser.open("/", { as: pupils[at], language: "zh" });
    await page.getByRole("link", { name: /周末练习/ }).click();
    for (const [place, text] of [first, ...REST].entries()) await page.getByLabel("我的解答").nth(place).fill(text);
    if (at === 0) {
      await page.getByRole("button", { name: "和启发一起想" }).nth(1).click();
      await page.getByRole("link", { name: "回到作业" }).waitFor();
      await page.getByRole("textbox").fill("x=6");
      await page.keyboard.press("Enter");
      await page.getByText(/答对了/).waitFor();
      await page.getByRole("link", { name: "回到作业" }).click();
      expect(await page.getByLabel("我的解答").first().inputValue()).toBe(first);
      await look(page, "homework");
    }
    await page.getByRole("button", { name: "交作业" }).click();
    await page.getByText("老师已经收到了。").waitFor();
    await page.close();
  }

  await desk.reload();
  const shared = desk.getByRole("region", { name: "第 1 题" });
  await shared.getByText("2 人", { exact: true }).waitFor();
  expect(await shared.innerText()).toContain("符号错误");
  await desk.getByRole("button", { name: "确认工具判定的 15 个分数" }).waitFor();
  await look(desk, "marks");
  await desk.getByRole("button", { name: /^安然, 第 1 题/ }).click();
  await desk.getByLabel(/^得分/).fill("3");
  await screenshot(desk, "mark");
  await desk.getByRole("button", { name: "确认", exact: true }).click();
  await desk.getByRole("button", { name: "确认工具判定的 14 个分数" }).click();
  await desk.getByRole("cell", { name: "43", exact: true }).waitFor();
  const scores = pupils.map(async (pupil) => (await pupil.call(listHomework, {})).items[0].score);
  expect(await Promise.all(scores)).toEqual([43, 40, 50, undefined]);

  await desk.getByRole("link", { name: "投屏讲评" }).click();
  await desk.getByRole("heading", { name: "明天再讲一讲" }).waitFor();
  await desk.getByText("符号错误").waitFor();
  expect(await desk.locator("body").innerText()).not.toMatch(/安然|白露|陈晨|丁一/);
  await look(desk, "review");

  const [{ id }] = (await pupils[3].call(listHomework, {})).items;
  const chat = await pupils[3].startChat("maths", (await pupils[3].call(getHomework, { id })).items[0].exercise.id);
  for (let turn = 0; turn < 12 && (await teacher.call(listStuck, {})).items.length === 0; turn++)
    await chat.say(turn % 2 ? "我还是不会" : `3x=20+5\nx=${turn + 8}`);
  await desk.goto(stack.url);
  await desk.getByRole("link", { name: "丁一 · 七年级1班" }).waitFor();
  await look(desk, "teacher-home");
  await desk.getByRole("link", { name: "学情" }).click();
  await desk.getByText("卡住了 1").waitFor();
  await desk.getByRole("progressbar", { name: "一元一次方程" }).waitFor();
  await look(desk, "insight");
  await desk.getByRole("link", { name: "题库" }).click();
  await desk.getByRole("button", { name: "打开" }).first().waitFor();
  await look(desk, "exercises");

  const home = await browser.open("/", { as: guardian, language: "zh" });
  await home.getByRole("link", { name: "作业和学习情况" }).click();
  await home.getByText("作业里错了").waitFor();
  await look(home, "guardian");
  await home.getByRole("link", { name: /周末练习/ }).click();
  await home.getByText("3 / 10 分").waitFor();
});
