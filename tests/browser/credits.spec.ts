import { pathToFileURL } from "node:url";
import { expect, overflow, pendu, test } from "./page.js";

test("the credits are short, with the licences behind them, on a site and in one file", async ({ page }) => {
  const oneFile = test.info().outputPath("pendu.html");
  pendu("web", "--export", oneFile);
  for (const address of ["", pathToFileURL(oneFile).href]) {
    await page.goto(`${address}#/credits`);
    const main = page.getByRole("main");
    await expect(main).toContainText("Les images des mots viennent d'OpenMoji");
    await expect(main).not.toContainText("Permission is hereby granted");
    await main.getByText("Texte des licences").click();
    await expect(main).toContainText("==== preact ====");
    expect((await overflow(page))[0]).toBe(0);
  }
});
