import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { withPage } from "../scripts/chromium.js";
import { FRENCH_LIST, median } from "./measure.js";

const KEYS = "easintrluodcpmvgfbqhxjyzkw".repeat(2);
const VISITS = 7;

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
  await page.getByRole("button", { name: "Choisir un fichier" }).setInputFiles(FRENCH_LIST);
  await page.waitForSelector(".word-table");
  const taken = performance.now() - start;
  await page.waitForTimeout(500);
  console.log(
    `  ${FRENCH_LIST}: shown in ${taken.toFixed(0)} ms, longest pause ${await page.evaluate("Math.round(longest)")} ms`,
  );
}

/** One game in five is lost, on one of 2,000 words. */
function longHistory(games: number): string {
  const record = (game: number): object => ({
    version: 3,
    id: `game${game}`,
    at: Date.now() - (games - game) * 600_000 - 86_400_000,
    mode: "classic",
    language: "fr",
    word: `mot${(game % 1999).toString(36)}`,
    guesses: "E A S I N T",
    won: game % 5 > 0,
    misses: 3,
    clue: game % 5 > 0 ? undefined : "Un indice de longueur ordinaire pour ce mot.",
  });
  return Array.from({ length: games }, (_, game) => JSON.stringify(record(game))).join("\n");
}

/** From the start of the navigation, in the page's own clock. */
async function timeFirstScreen(page: Page, url: string, games: number): Promise<void> {
  await page.evaluate(`new Promise((done) => {
    localStorage.clear();
    indexedDB.open("pendu").onsuccess = ({ target }) => {
      const writing = target.result.transaction("texts", "readwrite");
      writing.objectStore("texts").put(${JSON.stringify(longHistory(games))}, "history.jsonl");
      writing.oncomplete = () => done();
    };
  })`);
  const visits: { start: number; due?: number; pause: number }[] = [];
  while (visits.length < VISITS) {
    await page.goto("about:blank");
    await page.goto(url);
    await page.waitForSelector(games > 0 ? ".due" : ".themes");
    visits.push(await page.evaluate("seen"));
  }
  const [start, due, pause] = (["start", "due", "pause"] as const).map((figure) =>
    median(visits.map((visit) => visit[figure] ?? 0)).toFixed(0),
  );
  const revision = games > 0 ? `, words to revise at ${due} ms` : "";
  console.log(
    `  first screen after ${games} games: drawn at ${start} ms${revision}, longest pause ${pause} ms`,
  );
}

const WATCH_FIRST_SCREEN = `window.seen = { pause: 0 };
  new MutationObserver(() => {
    for (const part of ["start", "due"]) if (document.querySelector("." + part)) seen[part] ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) seen.pause = Math.max(seen.pause, duration);
  }).observe({ type: "longtask" })`;

export function benchPage(): Promise<void> {
  console.log("The page, at 360×640");
  return withPage({ viewport: { width: 360, height: 640 } }, async (page, url) => {
    await weigh(page, url);
    await timeKeys(page, "the game");
    if (existsSync(FRENCH_LIST)) await timeLongList(page, url);
    await page.addInitScript(WATCH_FIRST_SCREEN);
    for (const games of [0, 50_000]) await timeFirstScreen(page, url, games);
    await page.goto("about:blank");
    await page.setContent('<body onkeydown="document.body.textContent = event.key">');
    await timeKeys(page, "a page of one letter");
  });
}
