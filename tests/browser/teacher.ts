import AxeBuilder from "@axe-core/playwright";
import { install, makeSchool } from "../../bench/school.js";
import { makeResultFragment } from "../../src/share/results/link.js";
import { button, expect, overflow } from "./page.js";

export const lines = (page) => page.locator(".class-grid tbody tr");
export const names = (page) => page.locator(".class-grid tbody th");
export const box = (page) => page.getByLabel("Collez ici les liens");
export const linkOf = (...results) => `https://ecole.example/${makeResultFragment(results).value}`;

export async function paste(page, ...results) {
  await box(page).fill(
    results.map((result) => (typeof result === "string" ? result : linkOf(result))).join("\n"),
  );
  await button(page, "Ajouter").click();
}

/** Gives the browser a school, with no class and no result unless asked, and gives its assignments. */
export async function openSchool(page, size, address = "./") {
  const school = await makeSchool({ classes: 0, lists: 1, pupils: 0, words: 3, ...size });
  await page.goto(address);
  await install(page, school);
  return school.assignments;
}

export async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), name).click();
}

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect((await overflow(page))[0]).toBe(0);
}

export const pageCount = async (page) =>
  String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length;

/** Every text that the page has stored. */
export const stored = (page) =>
  page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("pendu").onsuccess = ({ target }) => {
          target.result.transaction("texts").objectStore("texts").getAll().onsuccess = (all) =>
            done(all.target.result.join() + JSON.stringify(localStorage));
        };
      }),
  );
