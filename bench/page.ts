import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { withPage } from "../scripts/chromium.js";
import { median } from "./measure.js";

const FRENCH_LIST = "/usr/share/dict/french";

async function weigh(page: Page, url: string): Promise<void> {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(url);
  await page.getByRole("button", { name: "Nouvelle partie" }).click();
  await page.waitForSelector(".word");
  const weightOf = async (some: Response[]): Promise<string> => {
    const bodies = await Promise.all(some.map((response) => response.body()));
    return (bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000).toFixed(1);
  };
  const scripts = responses.filter((response) => response.url().endsWith(".js"));
  console.log(
    `  before the first game, gzipped: ${await weightOf(scripts)} kB of script, ${await weightOf(responses)} kB in all`,
  );
}

/** From each key's own timestamp to just after the frame that shows it. */
async function timeKeys(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const delays: number[] = [];
  for (const letter of "easintrluodcpmvgfbqhxjyzkw".repeat(3)) {
    const next = page.locator(".top .primary:not([aria-disabled])");
    if (await next.isVisible()) await next.click();
    await page.waitForTimeout(700);
    await page.evaluate(`window.painted = new Promise((done) => addEventListener("keydown", ({ timeStamp }) =>
      new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
      }).observe(document.querySelector(".game"), { subtree: true, childList: true, characterData: true }),
      { once: true, capture: true })); undefined`);
    await page.keyboard.press(letter);
    delays.push(await page.evaluate<number>("window.painted"));
  }
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const late = delays.filter((delay) => delay >= 50).length;
  console.log(
    `  key to paint at 4× throttling: median ${median(delays).toFixed(0)} ms, slowest ${Math.max(...delays).toFixed(0)} ms, ${late} of ${delays.length} at 50 ms or more`,
  );
}

async function timeLongList(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/lists`);
  await page.evaluate(`window.longest = 0; new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" })`);
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(FRENCH_LIST);
  await page.waitForSelector(".word-table");
  const taken = performance.now() - start;
  await page.waitForTimeout(500);
  console.log(
    `  ${FRENCH_LIST}: shown in ${taken.toFixed(0)} ms, longest pause ${await page.evaluate("Math.round(longest)")} ms`,
  );
}

export function benchPage(): Promise<void> {
  console.log("The page, at 360×640");
  return withPage({ viewport: { width: 360, height: 640 } }, async (page, url) => {
    await weigh(page, url);
    await timeKeys(page);
    if (existsSync(FRENCH_LIST)) await timeLongList(page, url);
  });
}
