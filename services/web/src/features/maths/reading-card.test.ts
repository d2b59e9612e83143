import { expect, it } from "vitest";
import { createExercise } from "#contracts/classroom";
import { useStack } from "#testing";
import { faultsOf, screenshot, useBrowser } from "#testing/browser";

const stack = await useStack({
  services: ["gateway", "strategy", "safety", "classroom", "tool-executor", "memory", "identity", "inference-proxy"],
  settings: { MODEL_BASE_URL: "none" },
});
const browser = await useBrowser(stack);

const DOT =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

it("shows an exercise's figure, and the pupil's lines with the first wrong one marked", async () => {
  const school = await stack.newSchool();
  const figure = { image: DOT, description: "一架天平" };
  const { id } = await school.admin.call(createExercise, { mode: "maths", statement: "解方程 2(x+3)=14", figure });
  const pupil = await school.add("pupil");
  const chat = await pupil.startChat("maths", id);
  await chat.say("2x+6=14\n2x=20\nx=10");
  expect((await chat.say("四")).text).toContain("答对了");

  const page = await browser.open(`/chat/${chat.id}`, { as: pupil });
  await page.getByRole("img", { name: "一架天平" }).waitFor();
  await expect.poll(() => page.locator("[data-wrong]").textContent()).toMatch(/^2.*20.*再看看这一行$/s);
  expect(await page.getByText("我读到的是").count()).toBe(2);
  expect(await faultsOf(page)).toEqual([]);
  await screenshot(page, "maths-reading");
});
