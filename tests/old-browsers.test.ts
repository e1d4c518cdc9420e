import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { OLDEST } from "../scripts/browsers/oldest.js";
import { lackingInScripts } from "../scripts/browsers/script-features.js";
import { lackingInStyle } from "../scripts/browsers/style-features.js";
import { browsersLacking } from "../scripts/browsers/support.js";
import { filesUnder } from "../src/cli/page/site-files.js";

/** Features that an old browser lacks and that the page may use all the same, with the reason for each. */
const HARMLESS = [
  // Called only where they exist.
  "api.Navigator.share",
  "api.Document.fullscreenEnabled",
  "api.Document.fullscreenElement",
  "api.Document.exitFullscreen",
  "api.Element.requestFullscreen",
  "css.selectors.fullscreen",
  "api.Window.showSaveFilePicker",
  "api.FileSystemHandle",
  "api.FileSystemFileHandle",
  // A namesake: the page calls `maximize` of `Intl.Locale`.
  "api.Window.maximize",
  // A printed table of results then has the usual margins, and crosses with no grey behind them.
  "css.at-rules.page",
  "css.properties.print-color-adjust",
  // Libraries test for these first.
  "api.Document.moveBefore",
  "api.BarcodeDetector",
  "api.Navigator.userAgentData",
  "api.HTMLVideoElement.requestVideoFrameCallback",
  "api.OffscreenCanvas",
  "javascript.builtins.Error.captureStackTrace",
  // Meaningless where they are missing: a pointer on a tablet, an on-screen keyboard on a computer.
  "html.global_attributes.autocapitalize",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.resize",
  "css.properties.forced-color-adjust",
  "css.at-rules.media.forced-colors",
  // A finishing touch.
  "css.properties.text-wrap",
];

const read = (path) => readFileSync(path, "utf8");
const built = [...filesUnder("dist/web").map((name) => `dist/web/${name}`), "dist/single-file.html"];
const ending = (extension) => built.filter((path) => path.endsWith(extension));
const inline = (html, element) => [...html.matchAll(element)].map(([, code]) => code);
const scriptsIn = (html) => inline(html, /<script(?: type="module")?>(.*?)<\/script>/gs);
const stylesIn = (html) => inline(html.replace(/<script.*?<\/script>/gs, ""), /<style>(.*?)<\/style>/gs);

function faults(features) {
  return [...new Set(features)]
    .filter((feature) => !HARMLESS.some((harmless) => `${feature}.`.startsWith(`${harmless}.`)))
    .map((feature) => `${feature} is missing from ${browsersLacking(feature).join(", ")}`);
}

test("the site's scripts use nothing that the oldest browsers lack", () => {
  expect(ending(".js").length).toBeGreaterThan(1);
  expect(faults(lackingInScripts(ending(".js").map(read)))).toEqual([]);
});

test("nor do its styles", () => {
  expect(ending(".css").length).toBeGreaterThan(0);
  expect(faults(ending(".css").map(read).flatMap(lackingInStyle))).toEqual([]);
});

test.each(ending(".html"))("nor does %s", (path) => {
  const [scripts, styles] = [scriptsIn(read(path)), stylesIn(read(path))];
  expect(scripts.length + styles.length).toBeGreaterThan(0);
  expect(faults([...lackingInScripts(scripts), ...styles.flatMap(lackingInStyle)])).toEqual([]);
});

test("any browser can run the script that says it is too old, which names the right versions", () => {
  const [script] = scriptsIn(read("dist/web/index.html"));
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
  for (const version of Object.values(OLDEST)) expect(script).toContain(` ${version}`);
});
