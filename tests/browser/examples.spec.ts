import { createServer } from "vite";
import { test as base, button, expect, spoken } from "./page.js";

/** `open` serves an example as `npm run exemple` does, and has it draw the first word of its list. */
const test = base.extend({
  open: async ({ page }, use) => {
    const server = await createServer({ root: "examples", logLevel: "error", server: { host: "127.0.0.1" } });
    await server.listen(0);
    await page.addInitScript(() => {
      Math.random = () => 0;
    });
    await use((folder) => page.goto(`${server.resolvedUrls.local[0]}${folder}/`));
    await server.close();
  },
});

const word = (page) => page.locator("#mot");

test.describe("the window", () => {
  async function tryLetters(page, letters) {
    for (const letter of letters) {
      await page.getByLabel("Lettre").fill(letter);
      await button(page, "Try !").click();
    }
  }

  test("shows dashes and progress, up to a win", async ({ page, open }) => {
    await open("4-fenetre");
    await expect(word(page)).toHaveText("--------");
    await expect(page.getByText("0 lettre sur 8")).toBeVisible();
    await tryLetters(page, ["e", "L", "p", "e", "", "ab"]);
    await expect(word(page)).toHaveText("élép----");
    await expect(page.getByText("4 lettres sur 8")).toBeVisible();
    await expect(page.getByText("10 chances restantes")).toBeVisible();
    await expect(spoken(page)).toHaveText("Proposez une seule lettre.");

    for (const key of ["h", "Enter", "a", "Enter", "n", "Enter", "t", "Enter"])
      await page.keyboard.press(key);
    await expect(spoken(page)).toHaveText("Gagné !");
    await expect(button(page, "Try !")).toBeDisabled();
    await page.getByRole("link", { name: "Rejouer" }).click();
    await expect(word(page)).toHaveText("--------");
  });

  test("is lost at the tenth miss", async ({ page, open }) => {
    await open("4-fenetre");
    await tryLetters(page, "bbcdfgijkm");
    await expect(page.getByText("1 chance restante")).toBeVisible();
    await tryLetters(page, "z");
    await expect(spoken(page)).toHaveText("Perdu ! Le mot était « éléphant ».");
  });
});

test("the keyboard page takes no key or restart out of turn", async ({ page, open }) => {
  const restart = button(page, "Nouvelle partie");
  const pieces = page.locator("svg > :not(.cachee)");
  const greyed = page.locator(".tentee");
  await open("5-clavier");
  await expect(page.locator("#lettres button")).toHaveCount(26);
  await page.keyboard.type("pz");
  await expect(greyed).toHaveCount(0);

  await restart.click();
  await expect(spoken(page)).toHaveText("Bonne chance !");
  await expect(restart).toBeDisabled();
  await expect(button(page, "P")).toHaveCSS("background-color", "rgb(211, 211, 211)");
  for (const key of ["p", "z", "Z", "1", "Enter", "Shift", "Control+b", "Alt+y"])
    await page.keyboard.press(key);
  await button(page, "O").click();
  await expect(page.locator(".lettreTendue")).toHaveText([..."P___O_"]);
  await expect(greyed).toHaveText(["O", "P", "Z"]);
  await expect(button(page, "P")).toHaveCSS("background-color", "rgb(169, 169, 169)");
  await expect(pieces).toHaveCount(1);
  await page.keyboard.type("ythnw");
  await expect(spoken(page)).toHaveText("Victoire !");
  await expect(pieces).toHaveCount(1);

  await page.keyboard.press("Enter");
  await expect(word(page)).toHaveText("_ _ _ _ _ _");
  await expect(greyed.or(pieces)).toHaveCount(0);
  await page.keyboard.type("abcdefgi");
  await expect(spoken(page)).toHaveText("Bonne chance !");
  await page.keyboard.type("jk");
  await expect(spoken(page)).toHaveText("Perdu !");
  await expect(pieces).toHaveCount(9);
  await expect(greyed).toHaveCount(9);
  await expect(word(page)).toHaveText("P Y T H O N");
});
