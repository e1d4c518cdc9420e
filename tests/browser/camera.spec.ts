import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FIRST_NAMES, resultOf } from "../../bench/school.js";
import { chromiumOptions } from "../../scripts/chromium.js";
import { qrCode } from "../../src/share/qr.js";
import { makeRun } from "../../src/share/results/link.js";
import { button, expect, pendu, test } from "./page.js";
import { expectAccessible, linkOf, names, openSchool } from "./teacher.js";

const [WIDTH, HEIGHT] = [1280, 720];
const SIZE = { classes: 1, pupils: 12, words: 20, handIn: 0 };

/** A code as a webcam sees a tablet: off centre, askew, and in greys. One byte a pixel. */
function frameOf(text) {
  const code = qrCode(text);
  const scale = code.length / 540;
  const [cos, sin] = [Math.cos(0.1) * scale, Math.sin(0.1) * scale];
  return Buffer.alloc(WIDTH * HEIGHT).map((_, place) => {
    const [x, y] = [(place % WIDTH) - 520, Math.floor(place / WIDTH) - 350];
    const at = (offset) => Math.floor(offset + code.length / 2);
    const isDark = code[at(y * cos - x * sin)]?.[at(x * cos + y * sin)];
    return isDark === undefined ? 110 : isDark ? 60 : 190;
  });
}

/** A film that Chromium plays in a loop in place of a camera: each code for a second. */
function writeFilm(path, texts) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = texts
    .map(frameOf)
    .flatMap((frame) => Array(3).fill([Buffer.from("FRAME\n"), frame, noColour]));
  writeFileSync(
    path,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F3:1 Ip A1:1 C420jpeg\n`), ...frames.flat()]),
  );
}

for (const where of ["hosted page", "single file"]) {
  test(`the ${where} reads a tablet's run of codes with the camera`, async ({ playwright, baseURL }) => {
    const [film, file] = ["codes.y4m", "pendu.html"].map((name) => test.info().outputPath(name));
    if (where === "single file") pendu("web", "--export", file);
    const address = where === "single file" ? pathToFileURL(file).href : baseURL;
    const { executablePath, args } = chromiumOptions();
    const camera = [
      "--use-fake-ui-for-media-stream",
      "--use-fake-device-for-media-stream",
      `--use-file-for-fake-video-capture=${film}`,
    ];
    // Chromium reads the film when the camera opens, but looks for its size at launch.
    writeFilm(film, ["bonjour"]);
    const browser = await playwright.chromium.launch({ executablePath, args: [...args, ...camera] });
    try {
      const context = await browser.newContext({ locale: "fr", serviceWorkers: "block" });
      const page = await context.newPage();
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      const [week] = await openSchool(page, SIZE, address);
      const run = makeRun(FIRST_NAMES.slice(0, 11).map((name) => resultOf(week, name))).value;
      expect(run.length).toBeGreaterThan(1);
      writeFilm(film, [...run.map((fragment) => `https://ecole.example/pendu/${fragment}`), "bonjour"]);

      await page.goto(`${address}#/results`);
      await expect(button(page, "Scanner les codes")).toBeVisible();
      expect(requests.filter((url) => url.includes("qr-scanner"))).toEqual([]);
      await button(page, "Scanner les codes").click();
      await expect(page.locator(".sightings li")).toHaveCount(run.length + 1, { timeout: 60_000 });
      await expect(page.locator(".sightings .good")).toHaveCount(run.length);
      await expect(page.getByText("Tous les codes de cette tablette sont lus.")).toBeVisible();
      await expect(page.getByText("Ce code n'est pas celui d'un résultat.")).toBeVisible();
      await expectAccessible(page);
      const track = await page.locator("video").evaluateHandle((video) => video.srcObject.getTracks()[0]);
      await button(page, "Terminer").click();
      await expect(page.getByText("11 résultats ajoutés")).toBeVisible();
      await expect(page.locator(".not-handed-in")).toHaveText("Pas encore rendu (1) Inès");
      await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe("ended");
      expect(requests.filter((url) => !url.startsWith(address) && !/^(blob|data):/.test(url))).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}

test("without a camera, a code is read from a screenshot, and a picture with none is named", async ({
  page,
  context,
}) => {
  const [week] = await openSchool(page, SIZE);
  const tablet = await context.newPage();
  async function screenshotOf(name, type) {
    const code = qrCode(linkOf(resultOf(week, name)));
    const path = code
      .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
    await tablet.setContent(
      `<h1>${name}</h1><svg viewBox="0 0 ${code.length} ${code.length}" shape-rendering="crispEdges"><path d="${path}"/></svg>`,
    );
    return { name: `${name}.${type}`, mimeType: `image/${type}`, buffer: await tablet.screenshot({ type }) };
  }
  const blank = { name: "chat.png", mimeType: "image/png", buffer: await tablet.screenshot() };
  const broken = { name: "cassé.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") };
  await page.goto("#/results");
  await page
    .getByLabel("Fichiers ou photos")
    .setInputFiles([await screenshotOf("Adam", "jpeg"), blank, broken]);
  await expect(names(page)).toHaveText(["Adam"]);
  await expect(page.getByRole("alert")).toContainText("chat.png, cassé.jpg");

  await page.evaluate(
    () => Object.defineProperty(navigator, "mediaDevices", { value: undefined }) && undefined,
  );
  await button(page, "Scanner les codes").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("La caméra ne s'ouvre pas");
  await page.getByLabel("Lire une photo").setInputFiles(await screenshotOf("Alice", "png"));
  await expect(page.locator(".sightings")).toContainText("1 résultat ajouté : Alice.");
  await button(page, "Terminer").click();
  await expect(names(page)).toHaveText(["Adam", "Alice"]);
});
