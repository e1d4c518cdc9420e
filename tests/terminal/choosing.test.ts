import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseLink } from "../../src/share/link.js";
import { pictureKey } from "../../src/words/pictures.js";
import { file, jsonLines, pendu, scratch } from "./run.js";

const linesOf = ({ stdout }) => stdout.trimEnd().split("\n");
const entriesOf = (args) => JSON.parse(pendu(`words --json ${args}`).stdout).entries;
const secretOf = (args) =>
  jsonLines(pendu(`${args} --lives unlimited --json`, "abcdefghijklmnopqrstuvwxyz")).at(-1).word;

test("the filters combine", () => {
  const expected = entriesOf("").filter(({ word, picture }) => picture && /^(?=.*ou)[a-zé]{5}$/.test(word));
  expect(expected.length).toBeGreaterThan(3);
  expect(entriesOf("--letters OU --pictured --length 5")).toEqual(expect.arrayContaining(expected));
  expect(
    entriesOf("--letters OU --pictured").filter(({ word, picture }) => !picture || !word.includes("ou")),
  ).toEqual([]);
});

test.each([
  "--level first --letters ch",
  "--level first --letters ch --god",
  "--word-lang en --theme animals --pictured",
])("a game with %s is about a word that `words` prints", (flags) => {
  expect(linesOf(pendu(`words ${flags.replace("--god", "")}`))).toContain(secretOf(`${flags} --seed a`));
});

test("the words' language is apart from the messages'", () => {
  expect(pendu("words --word-lang en").stdout).toBe(pendu("words --lang en").stdout);
  expect(pendu("themes --word-lang en").stdout).toMatch(/^animals +Animals +\d+ mots$/m);
  expect(pendu("--lang en --word-lang fr --letters abeille", ["abeille"]).stdout).toContain(
    "Congratulations",
  );
  expect(pendu("--daily --word-lang en --json", "eaiotns").stdout).toBe(
    pendu("--daily --lang en --json", "eaiotns").stdout,
  );
});

test("a count is drawn by its seed, from our words or from a list", () => {
  const draw = (args) => linesOf(pendu(`words --count 10 ${args}`));
  expect(new Set(draw("--seed a")).size).toBe(10);
  expect(draw("--seed a")).toEqual(draw("--seed a"));
  expect(draw("--seed b")).not.toEqual(draw("--seed a"));
  expect(draw("")).not.toEqual(draw(""));
  const short = pendu([
    "words",
    "--list",
    file("mots.txt", "loup\nchat\nours\n"),
    "--letters",
    "ou",
    "--count",
    "5",
  ]);
  expect([linesOf(short).sort(), short.stderr]).toEqual([["loup", "ours"], "Il n'y a que 2 mots à tirer.\n"]);
});

test("a level offers only themes of 10 words or more, and a smaller one comes with a warning", () => {
  const rows = linesOf(pendu("themes --level first")).map((line) => /^(\S+).* (\d+) mots$/.exec(line));
  expect(Math.min(...rows.map(([, , size]) => Number(size)))).toBeGreaterThanOrEqual(10);
  expect(entriesOf(`--level first --theme ${rows[0][1]}`).length).toBe(Number(rows[0][2]));
  const small = entriesOf("--level first").find(({ theme }) => !rows.some(([, id]) => id === theme)).theme;
  expect(pendu(`words --level first --theme ${small}`).stderr).toContain("sans --level");
  expect(pendu("themes --level dictionary")).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("thèmes"),
  });
});

test("built-in words are shared as `words` draws them", () => {
  const flags = "--word-lang en --theme animals --count 8 --seed a";
  const lesson = parseLink(pendu(`share ${flags} --base https://ecole.example/`).stdout).value;
  expect(lesson).toMatchObject({ title: "Animals", language: "en" });
  expect(lesson.entries).toMatchObject(entriesOf(flags).map(({ word, clue }) => ({ word, clue })));
});

test("shared first words carry their picture, shown from the start", () => {
  const flags = "--level first --count 3 --seed a";
  const { entries, options } = parseLink(pendu(`share ${flags} --base https://ecole.example/`).stdout).value;
  expect(entries.map(({ picture }) => picture)).toEqual(entriesOf(flags).map(({ picture }) => picture));
  expect(options.help).toMatchObject({ picture: "given", clue: "asked" });
});

test("a shared list keeps a language that has no built-in words", () => {
  const args = [
    "share",
    "--list",
    file("a.txt", "niño\n"),
    "--word-lang",
    "es",
    "--base",
    "https://ecole.example/",
  ];
  expect(parseLink(pendu(args).stdout).value).toMatchObject({ language: "es", interfaceLanguage: "fr" });
});

test("a file of 30 pictured words holds their pictures alone, credited, in less than 250 kB", () => {
  const flags = "--pictured --count 30 --seed a";
  const path = join(scratch(), "lesson.html");
  pendu([...`share ${flags} --html`.split(" "), path]);
  const packs = [...readFileSync(path, "utf8").matchAll(/id="file:words\/[^"]*"[^>]*>([^<]*)</g)];
  const text = packs.map(([, base64]) => gunzipSync(Buffer.from(base64, "base64"))).join("");
  expect(new Set(text.match(/^\S+(?=\t<svg)/gm))).toEqual(
    new Set(entriesOf(flags).map(({ picture }) => pictureKey(picture))),
  );
  expect(readFileSync(path, "utf8")).toMatch(/<footer[^>]*>[^<]*OpenMoji.*CC BY-SA/);
  expect(statSync(path).size).toBeLessThan(250_000);
});

test("a program gets the clue by asking, and no other change", () => {
  const game = (flags) => jsonLines(pendu(`--letters abeille --json ${flags}`, ["?", "a", "abeille"]));
  const { clue, picture } = entriesOf("--letters abeille")[0];
  expect(game("--show-clues")).toEqual(
    game("").map((line) => ({ ...line, clue, picture, theme: "Animaux" })),
  );
  expect(game("")[1]).toEqual({
    pattern: "_______",
    missed: [],
    lives: 7,
    status: "playing",
    result: "invalid",
  });
});

test("words are chosen by sound and by what has been taught, in a game as in a list", () => {
  const choice = "--sound o --taught v,é,l,o,i,eau,b,t,a --pictured";
  const words = linesOf(pendu(`words ${choice}`));
  expect(words).toEqual(expect.arrayContaining(["bateau", "olive", "vélo"]));
  expect(words).not.toContain("boîte");
  expect(words).toContain(secretOf(choice));
  expect(words).toContain(secretOf(`${choice} --god`));
});

test("in a user's list, the words whose sounds we do not know are named", () => {
  const run = pendu(`words --sound o --list ${file("mots.txt", "bateau\nroi\nzozos\nJaune\n")}`);
  expect(linesOf(run)).toEqual(["bateau", "Jaune"]);
  expect(run.stderr).toContain("ne connaît pas leurs sons : zozos.");
});

test("a shared lesson on a sound carries its colours", () => {
  const link = pendu("share --sound o --letters chaud --length 5 --base https://example.org/").stdout.trim();
  expect(parseLink(link).value.entries).toMatchObject([{ word: "chaud", colours: "..ss-" }]);
});

test.each([
  ["--sound eau", "Essayez --sound o ou --letters eau"],
  ["--sound th", "Sons possibles : a, i, o,"],
  ["--taught a,bl", "Le graphème « bl » est inconnu"],
  ["--sound o --word-lang en", "--sound ne vaut que pour les mots français"],
  ["--taught a --level dictionary", "--taught ne vaut pas pour le niveau dictionary"],
  ["--sound o --taught a,l", "Aucun mot ne correspond à --sound o --taught a,l"],
])("%s is refused", (args, message) => {
  expect(pendu(`words ${args}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a sheet is written with its title and QR code, over an earlier sheet but no other file", () => {
  const path = join(scratch(), "fiche.html");
  expect(pendu(`share --sound o --count 10 --print ${path}`).status).toBe(0);
  expect(readFileSync(path, "utf8")).not.toContain('class="code"');
  expect(pendu(`share --sound o --count 10 --print ${path} --base https://example.org/`).status).toBe(0);
  expect(readFileSync(path, "utf8")).toMatch(/<title>Le son \[o\]<.*class="code"/s);
  const notes = file("notes.html", "mes notes");
  expect(pendu(`share --count 3 --print ${notes}`).status).toBe(2);
  expect(readFileSync(notes, "utf8")).toBe("mes notes");
});
