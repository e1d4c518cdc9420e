import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, revisionOf } from "../../src/cli/page/site-files.js";
import { button, expect, newGame, pendu, verdict } from "./page.js";
import { hosted as test } from "./site.js";

test.use({ serviceWorkers: "allow" });

// Most of the word files would only make each install slower.
test.beforeEach(({ site }) => {
  const path = join(site.folder, "sw.js");
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace(/\{url:.words\/(?!fr-(easy|catalog))[^}]*\},?/g, ""),
  );
});

/** Makes another release of an exported site: its scripts get other names, and `edit` changes any text file. */
function release({ folder }, name, edit = (text) => text) {
  const revisions = [];
  const rename = (text) => text.replace(/(-[\w-]{8})(\.\w+)?\.js\b/g, `$1.${name}.js`);
  for (const file of filesUnder(folder).filter((path) => /^(index\.html|assets\/.*\.js)$/.test(path))) {
    const before = readFileSync(join(folder, file));
    const after = edit(rename(String(before))).replace(/<html lang="fr".*>/, `<html lang="fr" id="${name}">`);
    renameSync(join(folder, file), join(folder, rename(file)));
    writeFileSync(join(folder, rename(file)), after);
    revisions.push([revisionOf(before), revisionOf(after)]);
  }
  const worker = rename(readFileSync(join(folder, "sw.js"), "utf8"));
  writeFileSync(
    join(folder, "sw.js"),
    revisions.reduce((text, [before, after]) => text.replace(before, after), worker),
  );
}

/** A release that reads no link past version 1, for which today's links come from the future. */
const EARLIER = [/(Number\((\w+)\);if\(\w+>)(\w+\)return \w+\(`newer`\))/, "$1 0*$3"];
const asEarlier = (text) => text.replace(...EARLIER);
const asToday = (text) => text.replace("> 0*", ">");

async function visit(page, site) {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Settles once a new release has taken over, with the state in which its service worker ended. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    while (!/activated|redundant/.test(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

const expectRelease = (page, name) => expect(page.locator("html")).toHaveId(name);
const lessonLink = (site) => pendu("share", "--theme", "animaux", "--count", "3", "--base", site.url).trim();

test("a page that nobody has touched takes a new release by itself", async ({ page, site }) => {
  await visit(page, site);
  release(site, "next");
  await page.reload();
  await expectRelease(page, "next");
  await newGame(page);
});

test("a game goes on with its own release, even offline, until the player goes to the menu", async ({
  page,
  context,
  site,
}) => {
  release(site, "first");
  await visit(page, site);
  await newGame(page);
  await page.keyboard.type("w");
  const game = page.url();
  release(site, "next");
  expect(await lookForUpdate(page)).toBe("activated");
  site.stop();

  const other = await context.newPage();
  await other.goto(site.url);
  await expectRelease(other, "next");
  await other.close();

  await page.getByRole("link", { name: "Réglages" }).click();
  await expect(page.getByRole("heading", { name: "Réglages" })).toBeVisible();
  await expectRelease(page, "first");
  await page.getByRole("link", { name: "Modes" }).click();
  await expectRelease(page, "next");
  await page.goto(game);
  await expect(button(page, /^W, /)).toBeVisible();
});

test("a link from a later release updates a page in use, and opens", async ({ page, site }) => {
  release(site, "earlier", asEarlier);
  await visit(page, site);
  await newGame(page);
  const link = lessonLink(site);
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("La mise à jour n'a pas pu se faire");

  await page.goto(`${site.url}#/settings`);
  await page.getByRole("heading", { name: "Réglages" }).click();
  release(site, "today", asToday);
  await page.goto(link);
  await expectRelease(page, "today");
  await expect(page.getByRole("heading", { name: "Animaux" })).toBeVisible();
});

for (const kind of ["result", "tablet", "unheard"]) {
  test(`so does a link of the ${kind} kind`, async ({ page, site }) => {
    await visit(page, site);
    await newGame(page);
    release(site, "next");
    await page.goto(`${site.url}#${kind}=99.AAAA.00000000`);
    await expectRelease(page, "next");
    await expect(button(page, "Réessayer")).toBeVisible();
  });
}

for (const portal of [/words\//, /players\//]) {
  test(`a portal's page is never kept in place of ${portal.source}`, async ({ page, site }) => {
    site.portal = portal;
    await page.goto(`${site.url}#/credits`);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      while (!/activated|redundant/.test(installing.state))
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    expect(state).toBe("redundant");
    site.portal = undefined;
    await page.reload();
    await visit(page, site);
    site.stop();
    await page.reload();
    await newGame(page);
    await expect(verdict(page)).toBeVisible();
    expect(await page.evaluate(async () => (await fetch("players/lesson-fr.html")).text())).not.toContain(
      "connectez-vous",
    );
  });
}
