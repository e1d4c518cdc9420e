import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { withPage } from "../scripts/chromium.js";
import { FRENCH_LIST, median } from "./measure.js";

const KEYS = "easintrluodcpmvgfbqhxjyzkw".repeat(2);

async function weigh(page: Page, url: string): Promise<void> {
  const responses: Response[] = [];
  page.on("response", (response) => response.url().startsWith(url) && responses.push(response));
  await page.goto(url, { waitUntil: "networkidle" });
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

/** Times each key as the browser itself does: to the frame on screen, in steps of 8 ms, from 16 ms up. */
async function timeKeys(page: Page, name: string): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await page.evaluate(`window.delays = []; new PerformanceObserver((events) => {
    for (const { name, duration } of events.getEntries()) if (name === "keydown") delays.push(duration);
  }).observe({ type: "event", durationThreshold: 16 })`);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const next = page.locator(".top .primary:not([aria-disabled])");
  for (const letter of KEYS) {
    if (await next.isVisible()) await next.click();
    await page.waitForTimeout(200);
    await page.keyboard.press(letter, { delay: 80 });
    await page.waitForTimeout(600);
  }
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const slow = await page.evaluate<number[]>("delays");
  const delays = [...KEYS].map((_, index) => slow[index] ?? 16);
  console.log(
    `  key to paint at 4× throttling, ${name}: median ${median(delays)} ms, slowest ${Math.max(...delays)} ms`,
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
    await timeKeys(page, "the game");
    if (existsSync(FRENCH_LIST)) await timeLongList(page, url);
    await page.goto("about:blank");
    await page.setContent('<body onkeydown="document.body.textContent = event.key">');
    await timeKeys(page, "a page of one letter");
  });
}
