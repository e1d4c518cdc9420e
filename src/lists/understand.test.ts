import fc from "fast-check";
import { expect, it } from "vitest";
import { loadList, tryList } from "../../tests/load-list.js";
import { readText } from "./formats/text.js";
import { groupsOf, isInGroup } from "./groups.js";
import { LAYOUTS } from "./sheet.js";
import { understand } from "./understand.js";

const tab = (name: string, text: string) => ({ ...readText(text), name });

it("makes one list of a workbook, keeps a week of expressions, and holds instructions back", () => {
  const sheets = [
    tab("Lisez-moi", "Ne pas modifier ce classeur."),
    tab("Mer", "Mots de la mer\nmot;indice\ncrabe;il pince\n12;rien\nthon;il nage"),
    tab("Feuil2", "Les bois\nmot;indice\ncrabe;égaré\nloup;il hurle"),
    tab("Semaine 3", "Il pleut des cordes\nAvoir le cafard"),
  ];
  const { entries, reading } = understand(sheets, { language: "fr" });
  expect(entries.map(({ word, group, doubt }) => `${word}|${doubt ?? group}`)).toEqual([
    "Ne pas modifier ce classeur|sentence",
    "crabe|Mer",
    "thon|Mer",
    "crabe|Les bois",
    "loup|Les bois",
    "pleut des cordes|Semaine 3",
    "Avoir le cafard|Semaine 3",
  ]);
  expect(reading.skipped).toContainEqual({
    tab: "Mer",
    line: 4,
    text: "12",
    reason: "no-letter",
    clue: "rien",
  });
  expect(understand(sheets, { language: "fr", toPlay: {} }).reading.title).toBe("Mots de la mer");
});

it("judges a week of expressions on its own, among weeks of single words", () => {
  const sheets = [
    tab("Semaine 1", "pin\nif\norme\nbuis"),
    tab("Semaine 2", "Avoir le cafard\nPoser un lapin"),
  ];
  const { entries } = understand(sheets, { language: "fr" });
  expect(entries.map(({ doubt }) => doubt)).toEqual(Array(6).fill(undefined));
});

it("takes a week whole, with its sub-headings", async () => {
  const text = "Semaine 1\nNoms : pin, if\nVerbes : scier\nSemaine 2\nNoms : rat";
  const { entries } = await loadList(text);
  expect(groupsOf(entries).slice(0, 3)).toEqual(["Semaine 1", "Semaine 1 · Noms", "Semaine 1 · Verbes"]);
  expect(entries.filter((entry) => isInGroup(entry, "Semaine 1"))).toHaveLength(3);
  const where = { column: "group", value: "semaine 1" };
  expect((await loadList(text, { toPlay: { where } })).entries).toHaveLength(3);
});

it("takes the language that a header names or suggests, unless the user named one", async () => {
  const text = "Palabra;Pista\nunos gatos;maúllan";
  expect(await loadList(text)).toMatchObject({ language: "es", entries: [{ article: "unos" }] });
  expect((await loadList(text, { toPlay: { isLanguageSure: true } })).language).toBe("fr");
});

it.each([
  ["Español;Français", [0, 1]],
  ["français;English", []],
  ["Mot français;Traduction espagnol", []],
])("under %s, asks between the columns %j", async (header, asked) => {
  const text = `${header}\nel niño;l'enfant\nla casa;la maison`;
  const list = await loadList(text);
  expect(list.asked).toEqual(asked);
  for (const { choices } of list.alternatives) expect((await loadList(text, choices)).asked).toEqual([]);
});

it.each([
  ["liste;allemand;français\n1;der Hund;le chien", [1, 2]],
  ["japonais;français\n犬;le chien", []],
])("asks about the language that comes first in %j only if it can be played", async (text, asked) => {
  expect((await loadList(text)).asked).toEqual(asked);
});

/** Each `@` of a template becomes a word that is found nowhere else. */
const LINES = [
  ...[
    "@",
    "un @",
    "@ @ @",
    "@ : @ @",
    "@ = @",
    "@ - @ - @",
    "@, @, @",
    "@, @",
    "@ (@)",
    "@ ~ @",
    "@\t\t@",
    "",
  ],
  ...[
    "- @",
    "  - @",
    "1. @ : @",
    "# @",
    "## @ @",
    "A@ :",
    "A@",
    "Semaine 1",
    "Semaine 2 : @, @",
    "Lundi : @, @",
  ],
  ...["@;@", "@;@;@;@", ";@", "@;;@", "mot;indice", "Mot;Indice;Mot;Indice", "Semaine 1;@;Semaine 2", "@,@"],
  ...["Liste 1;Liste 2", "| @ | @ |", '"@\n@";"@\n@"', "[@](a.md)", "Le @ est @.", "?", "Le {{c1::@}} @\t@"],
];
const text = fc
  .array(fc.tuple(fc.constantFrom(...LINES), fc.integer({ min: 1, max: 3 })), { maxLength: 6 })
  .map((parts) => parts.flatMap(([line, count]) => Array(count).fill(line)).join("\n"));
const json = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constant("@"), tie("list"), tie("object")),
  list: fc.array(tie("value"), { maxLength: 3 }),
  object: fc.dictionary(
    fc.constantFrom("mot", "indice", "mots", "title", "theme", "k@", "l@"),
    tie("value"),
    { maxKeys: 4 },
  ),
}));
const file = fc.oneof(
  text,
  text,
  fc.oneof(json.list, json.object).map((value) => JSON.stringify(value)),
);

it("lets no text vanish: each piece is played, names something, or is reported", async () => {
  const layout = fc.option(fc.constantFrom(...LAYOUTS), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.asyncProperty(file, layout, async (template, layout) => {
      const words: string[] = [];
      const source = template.replaceAll("@", () => {
        words.push(`z${[...String(words.length)].map((digit) => "bcdfghjklm"[Number(digit)]).join("")}o`);
        return words.at(-1) as string;
      });
      fc.pre(words.length > 0);
      const read = await tryList(source, { layout });
      fc.pre(read.ok);
      const { entries, reading } = read.value;
      const { skipped, annotated, title, grids } = reading;
      // A column that is named as unused accounts for its cells.
      const unused = grids.map(({ names, unused, rows }) => [
        names,
        rows.map((cells) => unused.map((at) => cells[at])),
      ]);
      fc.pre(grids.every(({ rows, unused }) => rows.length < 5 || unused.length === 0));
      const told = JSON.stringify([entries, skipped, annotated, title, unused]);
      expect(words.filter((word) => !told.includes(word))).toEqual([]);
    }),
    { numRuns: 600, seed: 1 },
  );
});

it.each([
  ["merci [mɛʁsi] thanks\nau revoir [o ʁəvwaʁ] goodbye", ["merci|thanks", "au revoir|goodbye"]],
  ["[plage]\ncrabe=Il pince\n[fruits]\npomme=Rouge", ["crabe|Il pince|plage", "pomme|Rouge|fruits"]],
])("reads %j", async (text, rows) => {
  expect((await loadList(text)).rows).toEqual(rows);
});

it.each([
  ["o : moto, vélo, robot\nau : jaune, chaud", "groups"],
  ["chat;chien;lapin\nvache;cheval\nmouton", "words"],
])("asks how to read %j", async (text, layout) => {
  expect((await loadList(text)).asked).toEqual([layout, "rows"]);
});

it.each(['mots = ["chat",\n  "chien"]', 'const words: Word[] = [\n  { word: "guitare" },\n];'])(
  "does not play the source code %j",
  async (text) => {
    expect(await tryList(text)).toEqual({ ok: false, problem: "source-code" });
  },
);

it("takes spaces typed to align words for columns", async () => {
  const { entries } = await loadList("pin    sapin    orme\nchêne\nhêtre   frêne   saule");
  expect(entries.map(({ word }) => word).join(" ")).toBe("pin sapin orme chêne hêtre frêne saule");
});

it("reports a note in the margin of tables that stand side by side", async () => {
  const text = ";mot;indice;mot;indice\nà relire;pin;un arbre;rat;un rongeur\n;if;un arbuste;loup;il hurle";
  const { entries, reading } = understand([readText(text)], { language: "fr" });
  expect(entries.map(({ word }) => word)).toEqual(["pin", "if", "rat", "loup"]);
  expect(reading.skipped).toContainEqual(expect.objectContaining({ text: "à relire", reason: "margin" }));
});
