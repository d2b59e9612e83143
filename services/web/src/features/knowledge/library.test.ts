import { expect, it } from "vitest";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({
  services: ["gateway", "strategy", "safety", "classroom", "knowledge", "memory", "identity", "inference-proxy"],
  settings: { MODEL_BASE_URL: "none" },
});
const browser = await useBrowser(stack);

const HANDOUT = "# 勾股定理\n直角三角形两条直角边的平方和等于斜边的平方：$a^2+b^2=c^2$。\n\n# 参考答案\n1. 斜边是 5。";
const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });

it("takes a teacher's files, and a pupil's citation opens the passage until the document is deleted", async () => {
  const school = await stack.newSchool();
  const library = await browser.open("/documents", { as: await school.add("teacher") });
  await library.locator("input[type=file]").setInputFiles([file("几何讲义.md", HANDOUT), file("试卷.pdf", "broken")]);
  await library.getByText("文件已损坏").waitFor({ timeout: 90_000 });
  await library.getByText("其中 1 段是答案").waitFor({ timeout: 90_000 });
  await library.getByRole("textbox", { name: "问题" }).fill("什么是勾股定理？");
  await library.getByRole("button", { name: "查找" }).click();
  await library.getByText("资料里有这个问题的内容").waitFor();
  expect(await faultsOf(library)).toEqual([]);
  await screenshot(library, "library");

  const pupil = await school.add("pupil");
  const chat = await pupil.startChat("knowledge");
  await chat.say("什么是勾股定理？");
  const page = await browser.open(`/chat/${chat.id}`, { as: pupil });
  const citation = page.getByRole("button", { name: "几何讲义 › 勾股定理" });
  await citation.waitFor();
  await screenshot(page, "sources");
  await citation.click();
  await page.getByRole("dialog").getByText("斜边的平方").waitFor();
  expect(await faultsOf(page)).toEqual([]);

  await library.getByRole("link", { name: "几何讲义" }).click();
  await library.getByText("斜边是 5").waitFor();
  expect(await faultsOf(library)).toEqual([]);
  await screenshot(library, "document");
  await library.getByRole("button", { name: "删除" }).click();
  await library.getByRole("dialog").getByRole("button", { name: "删除" }).click();
  await library.waitForURL("**/documents");
  await page.reload();
  await citation.click();
  await page.getByText("已被替换或删除").waitFor();
}, 240_000);
