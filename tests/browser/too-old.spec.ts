import { expect, test } from "./page.js";

const firefox = (version) => `Mozilla/5.0 (X11; Linux; rv:109.0) Gecko/20100101 Firefox/${version}.0`;

test("a browser older than Safari 15.4 or Chrome 100 gets a message instead of the game", async ({
  page,
}) => {
  await page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText(/trop ancien.*too old/);
  await expect(page.getByRole("button")).toHaveCount(0);
});

for (const [version, shown] of [
  [114, "alert"],
  [115, "main"],
]) {
  test.describe(() => {
    test.use({ userAgent: firefox(version) });
    test(`Firefox ${version} gets the ${shown}`, async ({ page }) => {
      await page.goto("");
      await expect(page.getByRole(shown)).toBeVisible();
      await expect(page.getByRole("alert").or(page.getByRole("main"))).toHaveCount(1);
    });
  });
}
