import type { Browser, Page } from "@playwright/test";
import { withPage } from "../scripts/chromium.js";
import type { Assignment } from "../src/classroom/assignment.js";
import { makeResultFragment } from "../src/share/results/link.js";
import { median } from "./measure.js";
import { install, makeSchool, resultOf, type School, type SchoolSize } from "./school.js";

const RUNS = 5;
const ARRIVALS = 36;

/** A school in a browser profile of its own. */
interface Site extends School {
  readonly page: Page;
  readonly url: string;
}

/** Does something once, and gives the milliseconds of processor time that it took. */
type Trial = (site: Site) => Promise<number>;

async function openSite(browser: Browser, url: string, size: SchoolSize): Promise<Site> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: "block",
    locale: "fr",
  });
  const page = await context.newPage();
  const school = await makeSchool(size);
  await page.goto(url);
  await install(page, school);
  return { ...school, page, url };
}

/** Of all the browser's processes, since the database runs in another one than the page. */
async function browserTime(page: Page, action: () => Promise<unknown>): Promise<number> {
  const devTools = await (page.context().browser() as Browser).newBrowserCDPSession();
  const read = async (): Promise<Map<number, number>> =>
    new Map(
      (await devTools.send("SystemInfo.getProcessInfo")).processInfo.map(({ id, cpuTime }) => [id, cpuTime]),
    );
  const before = await read();
  await action();
  return 1000 * [...(await read())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
}

async function tabTime(page: Page, action: () => Promise<unknown>): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const read = async (): Promise<number> =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime")
      ?.value ?? 0;
  const before = await read();
  await action();
  return 1000 * ((await read()) - before);
}

/** From a blank tab, so that nothing is in memory yet. */
function opening(address: (site: Site) => string, selector: string): Trial {
  return async (site) => {
    await site.page.goto("about:blank");
    return browserTime(site.page, async () => {
      await site.page.goto(site.url + address(site));
      await site.page.waitForSelector(selector);
    });
  };
}

let tablesWatched = 0;

/** One tab shows a table while another files results into it, one at a time. */
function watching(measure: typeof tabTime): Trial {
  return async ({ page, url, assignments }) => {
    const assignment = assignments[++tablesWatched] as Assignment;
    const filing = await page.context().newPage();
    const lines = page.locator(".class-grid tbody tr");
    for (const tab of [page, filing]) await tab.goto(`${url}#/results/${assignment.id}`);
    await lines.first().waitFor();
    const present = await lines.count();
    const time = await measure(page, async () => {
      for (let arrival = 0; arrival < ARRIVALS; arrival++) {
        const fragment = makeResultFragment([resultOf(assignment, `Élève ${arrival}`)]);
        await filing.locator("textarea").fill(fragment.ok ? fragment.value : "");
        await filing.locator("form .primary").dispatchEvent("click");
        await lines.nth(present + arrival).waitFor({ state: "attached" });
      }
    });
    await filing.close();
    return time;
  };
}

/** The two sites take turns, so that the machine's noise falls on both alike. */
async function compareSites(
  name: string,
  sites: readonly Site[],
  trial: Trial,
  runs: number = RUNS,
): Promise<void> {
  const times = sites.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [place, site] of sites.entries()) times[place]?.push(await trial(site));
  }
  const [small = 0, large = 0] = times.map(median);
  const figures = [small, large].map((time) => `${time.toFixed(0).padStart(6)} ms`).join("");
  console.log(`  ${name.padEnd(44)}${figures}  ×${(large / small).toFixed(2)}`);
}

async function withSites(
  page: Page,
  url: string,
  sizes: SchoolSize[],
  use: (sites: Site[]) => Promise<void>,
): Promise<void> {
  const sites: Site[] = [];
  for (const size of sizes) sites.push(await openSite(page.context().browser() as Browser, url, size));
  await use(sites);
  for (const site of sites) await site.page.context().close();
}

export function benchRegister(): Promise<void> {
  const firstTable = opening(({ assignments }) => `#/results/${assignments[0]?.id}`, ".class-grid");
  const period = opening(() => "#/classes/c0", ".period-grid");
  const wholeYear: Trial = async (site) => {
    await period(site);
    return browserTime(site.page, async () => {
      await site.page.locator(".period .button").click();
      await site.page.locator(".period-grid").nth(3).waitFor();
    });
  };
  return withPage({}, async (page, url) => {
    console.log("Results, in processor time: 5,400 in 200 lists, then 54,000 in 2,000");
    const archives = [200, 2000].map((lists) => ({ classes: 0, lists, pupils: 27, words: 10 }));
    await withSites(page, url, archives, async (sites) => {
      await compareSites("opening one table", sites, firstTable);
      await compareSites(
        "opening the list of tables",
        sites,
        opening(() => "#/results", ".table-links"),
      );
      await compareSites(`a tab that watches ${ARRIVALS} results arrive`, sites, watching(tabTime), 3);
      await compareSites("the same, with the tab that files them", sites, watching(browserTime), 3);
    });
    console.log("Classes of 30 over 36 weeks, with 20 words a week: 1 class, then 5");
    const schools = [1, 5].map((classes) => ({ classes, lists: 36, pupils: 30, words: 20 }));
    await withSites(page, url, schools, async (sites) => {
      await compareSites("opening one table", sites, firstTable);
      await compareSites("opening a class, on its last 7 weeks", sites, period);
      await compareSites("widening that to the whole year", sites, wholeYear);
      await compareSites(
        "opening a pupil",
        sites,
        opening(() => "#/classes/c0/p0-0", ".word-chips"),
      );
    });
  });
}
