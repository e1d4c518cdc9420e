import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { strFromU8, unzipSync } from "fflate";
import { moodleApi } from "../moodle.js";
import { button, downloaded, expect, giveUp, newGame, pasteList, pendu, test, verdict } from "./page.js";
import { solve } from "./pupil.js";

const require = createRequire(import.meta.url);

const WORDS = ["cœur", "pomme de terre", "l'été", "aujourd'hui"];

/** The page that a package's manifest names. */
function pageOf(zipPath) {
  const files = unzipSync(readFileSync(zipPath));
  return strFromU8(files[/href="([^"]+)"/.exec(strFromU8(files["imsmanifest.xml"]))[1]]);
}

function packageOf(words) {
  const [list, zip] = ["mots.txt", "lesson.zip"].map((name) => test.info().outputPath(name));
  writeFileSync(list, words.join("\n"));
  pendu("share", "--list", list, "--scorm", zip);
  return pageOf(zip);
}

/** Opens the lesson in a frame of a platform that holds `saved`. Any other request fails the test. */
async function sit(page, html, { saved = {}, setUp = () => undefined } = {}) {
  await page.route("**/lms/*", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: route.request().url().endsWith("sco") ? html : "<body>",
    }),
  );
  page.on("request", (request) => expect(request.url()).toMatch(/\/lms\/(course|sco)$|^data:/));
  await page.goto("lms/course");
  await page.addScriptTag({ path: require.resolve("scorm-again/scorm12") });
  await page.evaluate((cmi) => {
    window.API = new window.Scorm12API({ logLevel: 5 });
    window.API.loadFromJSON({ cmi });
    window.commits = [];
    window.API.on("LMSCommit", () => window.commits.push(window.API.renderCMIToJSONObject().cmi));
    window.API.on("LMSFinish", () => Object.assign(window, { isFinished: true }));
  }, saved);
  await page.evaluate(setUp);
  await page.evaluate(() => {
    document.body.innerHTML =
      '<iframe src="sco" style="position: fixed; inset: 0; width: 100%; height: 100%">';
  });
  return page.frameLocator("iframe");
}

const committed = (page) => page.evaluate(() => window.commits.at(-1));

/** Closes the lesson, and gives what a platform would keep for the next sitting. */
async function leave(page) {
  await page.evaluate(() => document.querySelector("iframe").contentWindow.location.assign("course"));
  await page.waitForFunction(() => window.isFinished);
  const { suspend_data, interactions, core } = await committed(page);
  return { suspend_data, interactions, core: { lesson_status: core.lesson_status, score: core.score } };
}

test("each word is committed, another computer continues, and another pupil starts clean", async ({
  page,
  browser,
}) => {
  await pasteList(page, WORDS.join("\n"));
  await page.getByLabel("Demander les résultats").check();
  const html = pageOf((await downloaded(page, "Moodle (SCORM)")).path);
  const school = await page.context().newPage();
  const first = await sit(school, html);
  await solve(first, "coeur", "z");
  expect(await committed(school)).toMatchObject({
    core: { lesson_status: "incomplete", score: { raw: "25", max: "100" } },
    interactions: { 0: { id: "1-coeur", student_response: "cœur", result: "correct" } },
  });
  await newGame(first, "Mot suivant");
  await button(first, /^E/).first().click();
  await expect(first.getByRole("img", { name: /blanc, E, espace/ })).toBeVisible();
  await expect(first.getByRole("alert")).toHaveCount(0);
  const saved = await leave(school);
  expect(await school.evaluate(() => JSON.stringify(localStorage))).not.toContain("game-");

  const other = await sit(school, html);
  await expect(other.locator(".caption p")).toHaveText("mot 1 sur 4");

  const home = await (await browser.newContext({ baseURL: page.url() })).newPage();
  const second = await sit(home, html, { saved });
  await expect(second.getByRole("img", { name: /blanc, E, espace/ })).toBeVisible();
  await giveUp(second);
  for (const word of ["été", "aujourd'hui"]) {
    await newGame(second, "Mot suivant");
    await solve(second, word);
  }
  await expect(second.getByRole("alert")).toHaveCount(0);
  const done = await leave(home);
  expect(done.core).toMatchObject({ lesson_status: "completed", score: { raw: "75" } });
  expect(Object.values(done.interactions).map(({ id, result }) => `${id} ${result}`)).toEqual([
    "1-coeur correct",
    "2-pomme-de-terre wrong",
    "3-ete correct",
    "4-aujourd-hui correct",
  ]);

  const third = await sit(home, html, { saved: done });
  await newGame(third, "Rejouer les mots manqués");
  await solve(third, "pomme de terre");
  await expect(third.getByText("la note ne change plus")).toBeVisible();
  expect(await leave(home)).toEqual(done);
});

test("200 words in two sittings stay within Moodle's limits", async ({ page }) => {
  test.slow();
  const words = [..."bcdfgjlmnp"].flatMap((first) =>
    [..."aiouy"].flatMap((vowel) => [..."rstv"].map((last) => `${first}${vowel}${last}é`)),
  );
  const html = packageOf(words);
  let saved = {};
  for (const half of [words.slice(0, 100), words.slice(100)]) {
    const lesson = await sit(page, html, { saved });
    await lesson.locator(".verdict").click();
    for (const word of half) {
      await expect(verdict(lesson)).toHaveText("Bonne chance !");
      await page.keyboard.type(`z${word.slice(0, 3)}e`);
      await expect(verdict(lesson)).toHaveText("Victoire !");
      await lesson.locator(".top .primary").press("Enter");
    }
    await expect(lesson.getByRole("alert")).toHaveCount(0);
    saved = await leave(page);
  }
  expect(saved.core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
  expect(saved.suspend_data.length).toBeLessThanOrEqual(4096);
  expect(Object.values(saved.interactions).map((one) => one.student_response)).toEqual(words);
});

const FAULTS = {
  "is absent": () => Object.assign(window, { API: undefined }),
  "refuses to start": () => Object.assign(window.API, { LMSInitialize: () => "false" }),
  "refuses to commit": () => Object.assign(window.API, { LMSCommit: () => "false" }),
  throws: () => Object.assign(window.API, { LMSSetValue: () => JSON.parse("") }),
};

for (const [fault, setUp] of Object.entries(FAULTS)) {
  test(`when the platform ${fault}, the lesson plays on and says that the mark was not recorded`, async ({
    page,
  }) => {
    const lesson = await sit(page, packageOf(["or", "as"]), { setUp: `void (${setUp})()` });
    await solve(lesson, "or");
    await newGame(lesson, "Mot suivant");
    await solve(lesson, "as");
    await expect(lesson.getByRole("alert")).toContainText(/ne peut pas être enregistrée|pas encore reçu/);
  });
}

/** Opens the lesson in the stand-in for Moodle, whose database is `window.server`. */
async function sitInMoodle(page, html, server = {}, mode = "normal") {
  const network = "{ isDown: () => window.isDown }";
  const options = `{ mode: "${mode}", network: ${network} }`;
  const setUp = `window.server = ${JSON.stringify(server)}; void (window.API = (${moodleApi})(server, ${options}))`;
  return sit(page, html, { setUp });
}

const held = (page) => page.evaluate(() => window.server);

test("with the network down on the last word, nothing is claimed until Moodle has the mark", async ({
  page,
}) => {
  const lesson = await sitInMoodle(page, packageOf(["or", "as"]));
  await solve(lesson, "or");
  await newGame(lesson, "Mot suivant");
  // As on a Wi-Fi that leads nowhere, the browser still believes that it is online.
  const cut = (route) => route.abort();
  await page.route("**/lms/sco", cut);
  await page.evaluate("window.isDown = true");
  await solve(lesson, "as");
  await button(lesson, "Voir le bilan").click();
  await expect(lesson.getByRole("alert")).toContainText("n'a pas encore reçu votre note");
  await expect(lesson.getByText("est enregistrée")).toHaveCount(0);
  expect((await held(page))["cmi.core.score.raw"]).toBe("50");

  await page.evaluate("window.isDown = false");
  await page.unroute("**/lms/sco", cut);
  await expect(lesson.getByText("Votre note, 100 sur 100, est enregistrée")).toBeVisible();
  expect(await held(page)).toMatchObject({
    "cmi.core.score.raw": "100",
    "cmi.core.lesson_status": "completed",
  });
});

test("in Moodle a preview leaves no trace, and a reload gives no life back", async ({ page }) => {
  const html = packageOf(["or", "as"]);
  const preview = await sitInMoodle(page, html, {}, "browse");
  await expect(preview.getByText("cette partie n'est pas notée")).toBeVisible();
  await solve(preview, "or");
  expect(await held(page)).toEqual({});

  const first = await sitInMoodle(page, html);
  await button(first, "Z").click();
  await expect(button(first, /^Z, /)).toBeVisible();
  const second = await sitInMoodle(page, html, await held(page));
  await expect(button(second, /^Z, /)).toBeVisible();
});
