import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import axe from "axe-core";
import { type Page, chromium as playwright } from "playwright-core";
import { afterAll } from "vitest";
import { chromium } from "#infra/programs/catalogue";
import { provide } from "#infra/programs/provide";
import { fromRoot } from "#service-kit";

/** Chromium is told that this name is the loopback address, and then treats it as any plain-http host. */
const LAN_HOST = "qifa.test";

const faults = new WeakMap<Page, string[]>();

interface Visit {
  /** Who is signed in. */
  as?: { token: string };
  language?: "zh" | "en";
  width?: number;
  /** Opens the page as a school's network would: not a secure context. */
  overLan?: boolean;
}

/** Chromium for one test file, closed after it: `const browser = await useBrowser(stack)` at the top of the file. */
export async function useBrowser(stack: { url: string }) {
  await promisify(execFile)(process.execPath, [fromRoot("infra", "bin", "set-up.js")]);
  const browser = await playwright.launch({
    executablePath: await provide(chromium),
    args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server"],
  });
  afterAll(() => browser.close());

  async function open(path: string, { as, language = "zh", width = 1280, overLan }: Visit = {}) {
    const baseURL = overLan ? stack.url.replace("127.0.0.1", LAN_HOST) : stack.url;
    const locale = language === "zh" ? "zh-CN" : "en-GB";
    const context = await browser.newContext({
      baseURL,
      locale,
      viewport: { width, height: 800 },
      reducedMotion: "reduce",
    });
    if (as) await context.addCookies([{ name: "qifa_session", value: as.token, url: baseURL, httpOnly: true }]);
    const page = await context.newPage();
    const seen: string[] = [];
    faults.set(page, seen);
    page.on("pageerror", (error) => seen.push(`script error: ${error.message}`));
    page.on("console", (entry) => entry.text().includes("Content Security Policy") && seen.push(entry.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) seen.push(`outside request: ${request.url()}`);
    });
    await page.goto(path);
    return page;
  }
  return { open };
}

/** Waits until nothing is loading or fading in, which would be measured at half its contrast. */
async function settle(page: Page) {
  await page.locator("[data-loading]:visible").first().waitFor({ state: "detached" });
  await page.evaluate(async () => {
    await document.fonts.ready;
    const finite = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
  });
}

/** What axe finds on the page now, any sideways scrolling, and every script error or outside request so far. */
export async function faultsOf(page: Page): Promise<string[]> {
  await settle(page);
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    const tooWide = [...document.querySelectorAll("html, main")].some((box) => box.scrollWidth > box.clientWidth);
    const described = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    return tooWide ? [...described, "the page scrolls sideways"] : described;
  });
  return [...faults.get(page), ...found];
}

/** Saves the page at a phone's and a laptop's width, if `QIFA_SCREENSHOTS` names a folder. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.QIFA_SCREENSHOTS;
  if (!folder) return;
  const original = page.viewportSize();
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await settle(page);
    await page.screenshot({ path: join(folder, `${name}-${width}.png`) });
  }
  await page.setViewportSize(original);
}
