import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { PRESET_HELP } from "../../src/core/lesson.js";
import { parseLink } from "../../src/share/link.js";
import { file, pendu, scratch } from "./run.js";

const share = (flags) => pendu(`share --count 2 --base https://ecole.example/ ${flags}`);
const optionsOf = (flags) => parseLink(share(flags).stdout).value.options;

test.each([
  ["--shuffle", PRESET_HELP.practise],
  ["--preset dictation --level first", PRESET_HELP.dictation],
  ["--preset discover --offer-clue never --nudge", { ...PRESET_HELP.discover, clue: "never", nudge: true }],
  [
    "--offer-picture never --offer-voice asked --first-letter",
    { picture: "never", clue: "asked", spokenWord: "asked", firstLetter: true, nudge: false },
  ],
])("%s sets a lesson's help", (flags, help) => {
  expect(optionsOf(flags)).toMatchObject({ help, asksResults: false });
});

test("--results asks for them, and says where they go", () => {
  expect(optionsOf("--results").asksResults).toBe(true);
  expect(share("--results").stderr).toContain("Mes listes");
});

test("--scorm writes a package, over an earlier one and over nothing else", () => {
  const write = (path) => pendu(["share", "--count", "2", "--scorm", path]).status;
  const [zip, notes] = [join(scratch(), "lesson.zip"), file("notes.zip", "mine")];
  expect([zip, zip, notes].map(write)).toEqual([0, 0, 2]);
  expect(Object.keys(unzipSync(readFileSync(zip)))).toEqual(["imsmanifest.xml", "pendu.html"]);
  expect(readFileSync(notes, "utf8")).toBe("mine");
});

test("30 pictured words of any theme make a file of less than 250 kB", () => {
  const path = join(scratch(), "lesson.html");
  const pictured = JSON.parse(pendu("words --json --level easy --pictured").stdout).entries;
  const themes = new Set(pictured.flatMap(({ theme }) => theme ?? []));
  expect(themes.size).toBeGreaterThan(10);
  for (const theme of themes) {
    const flags = `--theme ${theme} --pictured --count 30 --seed a --results`.split(" ");
    expect(pendu(["share", ...flags, "--html", path]).status).toBe(0);
    expect(statSync(path).size, theme).toBeLessThan(250_000);
  }
});
