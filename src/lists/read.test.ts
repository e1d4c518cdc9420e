import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { awkwardText, listFixture, loadList, tryList } from "../../tests/load-list.js";
import type { Choices } from "./choices.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { LAYOUTS } from "./sheet.js";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const ods = (rows: string) =>
  zip({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<table>${rows}</table>`,
  });
const odsRow = (rows: number, columns: number, text: string) =>
  `<table-row table:number-rows-repeated="${rows}"><table-cell table:number-columns-repeated="${columns}"><p>${text}</p></table-cell></table-row>`;

describe("encodings", () => {
  const text = "cœur\r\naujourd’hui\r\nélève";
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a BOM, decomposed", Buffer.from(`\uFEFF${text.normalize("NFD")}`)],
    ["UTF-16LE", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["UTF-16 with no BOM", Buffer.from(text, "utf16le")],
    ["Windows-1252", latin1("c\x9Cur\naujourd\x92hui\nélève")],
  ])("reads %s", async (_, bytes) => {
    expect((await loadList(bytes)).rows).toEqual(["cœur", "aujourd’hui", "élève"]);
  });

  it.each([
    ["macintosh", "\x8El\x8Fve\rfor\x90t"],
    ["cp850", "\x82l\x8Ave\r\nfor\x88t"],
  ])("reads %s when told to", async (encoding, bytes) => {
    expect((await loadList(latin1(bytes), { encoding })).rows).toEqual(["élève", "forêt"]);
  });

  it("reports a word that the encoding cannot spell, and refuses an unknown encoding", async () => {
    const bytes = latin1("chat\nélève");
    expect((await loadList(bytes, { encoding: "utf-8" })).skipped).toMatchObject([
      { line: 2, reason: "encoding" },
    ]);
    expect(await tryList(bytes, { encoding: "klingon" })).toEqual({
      ok: false,
      problem: "unknown-encoding",
    });
  });
});

describe("workbooks", () => {
  it.each(["jardin.xlsx", "jardin.ods"])("reads %s, written by LibreOffice", async (name) => {
    const { rows, skipped, ...list } = await loadList(listFixture(name), { toPlay: {} });
    expect(rows).toEqual([
      "un écureuil|Il cache des noisettes|1",
      "l’œillet|Une fleur dentelée|1",
      "arc-en-ciel|Pluie & soleil|2",
      "radis||2",
    ]);
    expect(skipped.at(-1)).toMatchObject({ line: 9, text: "123", reason: "no-letter" });
    expect(list).toMatchObject({ title: "Mots du jardin", tabs: ["Jardin", "Outils"] });
  });

  it("reads inline strings, booleans and numbers, and passes over a cover note", async () => {
    const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t><rPh><t>x</t></rPh></is></c>`;
    const file = zip({
      "xl/workbook.xml": '<w><sheet name="Note" r:id="a"/><sheet name="Mots" r:id="b"/></w>',
      "xl/_rels/workbook.xml.rels":
        '<r><R Id="a" Target="worksheets/a.xml"/><R Id="b" Target="/xl/worksheets/b.xml"/></r>',
      "xl/worksheets/a.xml": `<s><row>${inline("Voir l’onglet des mots")}</row><row>${inline("Merci")}</row></s>`,
      "xl/worksheets/b.xml": `<s><row>${inline("chat_x000D_")}<c><v>1.1000000000000001</v></c></row>
        <row><c t="b"><v>0</v></c><c t="e"><v>#N/A</v></c></row></s>`,
    });
    const { tab, grids } = await loadList(file, { toPlay: {} });
    expect([tab, grids[0].rows]).toEqual([1, [["chat", "1.1"], ["faux"]]]);
  });

  it("reads dates as dates, decodes escapes in formulas, and reports hidden rows", async () => {
    const text = (value: string) => `<c t="str"><v>${value}</v></c>`;
    const file = zip({
      "xl/workbook.xml": '<w><sheet name="Mots" r:id="a"/></w>',
      "xl/_rels/workbook.xml.rels": '<r><R Id="a" Target="worksheets/a.xml"/></r>',
      "xl/styles.xml": `<s><numFmt numFmtId="164" formatCode="dd/mm/yy"/><numFmt numFmtId="165" formatCode='0" days"'/>
        <cellXfs><xf numFmtId="165"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>`,
      "xl/worksheets/a.xml": `<s><row>${text("Date")}${text("Mot")}${text("Indice")}</row>
        <row hidden="1"><c s="1"><v>46272</v></c>${text("rat")}</row>
        <row><c/>${text("chat_x000D_")}<c><v>7</v></c></row><row><c/>${text("loup")}</row>
        <row><c s="2"><v>46279.5</v></c>${text("lys")}</row></s>`,
    });
    const { rows, skipped } = await loadList(file);
    expect(rows).toEqual(["chat|7 days|2026-09-07", "loup||2026-09-07", "lys||2026-09-14"]);
    expect(skipped).toEqual([{ line: 2, text: "rat", reason: "hidden" }]);
  });

  it("reads a share and a time as they are shown", async () => {
    const row = (word: string, style: number) =>
      `<row><c t="str"><v>${word}</v></c><c s="${style}"><v>0.5</v></c></row>`;
    const file = zip({
      "xl/workbook.xml": '<w><sheet name="Mots" r:id="a"/></w>',
      "xl/_rels/workbook.xml.rels": '<r><R Id="a" Target="worksheets/a.xml"/></r>',
      "xl/styles.xml":
        '<s><numFmt numFmtId="164" formatCode="0\\ %"/><cellXfs><xf numFmtId="164"/><xf numFmtId="20"/></cellXfs></s>',
      "xl/worksheets/a.xml": `<s>${row("moitié", 0)}${row("midi", 1)}</s>`,
    });
    expect((await loadList(file)).rows).toEqual(["moitié|50 %", "midi|12:00"]);
  });

  it("reports the rows that LibreOffice hides", async () => {
    const hidden = odsRow(1, 1, "rat").replace(">", ' table:visibility="collapse">');
    const { rows, skipped } = await loadList(ods(odsRow(1, 1, "chat") + hidden));
    expect([rows, skipped]).toEqual([["chat"], [{ line: 2, text: "rat", reason: "hidden" }]]);
  });

  it("gives a merged cell to every row beside it", async () => {
    const cell = (text: string, span = 1) =>
      `<table-cell table:number-rows-spanned="${span}"><p>${text}</p></table-cell>`;
    const lines = [
      cell("leçon") + cell("mot"),
      ...[cell("A", 2) + cell("chat"), cell("") + cell("rat")],
      ...[cell("B", 2) + cell("lys"), cell("") + cell("rose"), cell("") + cell("seul")],
    ];
    const { rows } = await loadList(ods(lines.map((line) => `<table-row>${line}</table-row>`).join("")));
    expect(rows).toEqual(["chat||A", "rat||A", "lys||B", "rose||B", "seul"]);
  });

  it("fills a merged cell of a workbook whose cells do not state their places", async () => {
    const row = (...texts: string[]) =>
      `<row>${texts.map((text) => `<c t="str"><v>${text}</v></c>`).join("")}</row>`;
    const file = zip({
      "xl/workbook.xml": '<w><sheet name="Mots" r:id="a"/></w>',
      "xl/_rels/workbook.xml.rels": '<r><R Id="a" Target="worksheets/a.xml"/></r>',
      "xl/worksheets/a.xml": `<s>${row("mot", "indice")}${row("pin", "un arbre")}${row("if")}${row("rat")}<mergeCell ref="B2:B3"/></s>`,
    });
    expect((await loadList(file)).rows).toEqual(["pin|un arbre", "if|un arbre", "rat"]);
  });

  it("counts empty repeats without making them", async () => {
    const { skipped } = await loadList(ods(odsRow(1e9, 1e9, "") + odsRow(1, 1, "12")));
    expect(skipped).toMatchObject([{ line: 1e9 + 1 }]);
  });

  it("stops unzipping at the limit, whatever size the archive claims", async () => {
    // Stored as it is, then marked as deflated: the archive claims the packed size.
    const packed = deflateRawSync(new Uint8Array(MAX_FILE_BYTES + 1), { level: 1 });
    const file = Buffer.from(zipSync({ "content.xml": packed }, { level: 0 }));
    file.writeUInt16LE(8, 8);
    expect(await tryList(file)).toEqual({ ok: false, problem: "too-large-unzipped" });
  });
});

describe.each(["docx", "odt"])("a .%s written by LibreOffice", (extension) => {
  it("gives its tables, under their headings, and reports the text around them", async () => {
    const { rows, doubts, ...sheet } = await loadList(listFixture(`ferme.${extension}`));
    expect(rows).toEqual([
      "une vache|Elle donne du lait. Elle rumine.|Semaine 1",
      "l’âne|Il brait.|Semaine 1",
      "un tracteur|Il tire la charrue.|Semaine 2",
      "le foin||Semaine 2",
    ]);
    expect(sheet.title).toBe("La ferme");
    expect(doubts).toContain("À savoir pour vendredi|sentence");
  });

  it("gives its bullets and plain lines", async () => {
    const { rows, ...sheet } = await loadList(listFixture(`mer.${extension}`));
    expect(rows).toEqual([
      "le crabe|il marche de côté|Animaux",
      "une étoile de mer||Animaux",
      "un voilier||Bateaux",
      "la barque||Bateaux",
      "un paquebot||Bateaux",
    ]);
    expect(sheet.title).toBe("La mer");
  });
});

describe("JSON", () => {
  it.each([
    [
      ["chat", "un loup"],
      ["chat", "un loup"],
    ],
    [[["chat", "il miaule"]], ["chat|il miaule"]],
    [{ chat: "il miaule", loup: "il hurle" }, ["chat|il miaule", "loup|il hurle"]],
    [
      [
        { id: 1, mot: "chat" },
        { indice: "il hurle", mot: "loup", tags: ["bois"] },
      ],
      ["chat", "loup|il hurle|bois"],
    ],
    [{ mer: ["crabe"], bois: ["loup"] }, ["crabe||mer", "loup||bois"]],
    [{ mer: [{ word: "crabe", clue: "il pince" }] }, ["crabe|il pince|mer"]],
    [[{ theme: "mer", mots: ["crabe", "thon"] }], ["crabe||mer", "thon||mer"]],
    [{ title: "CE1", version: 2, words: ["chat"], skipped: ["123"] }, ["chat"]],
    [{ chat: "cat", chien: ["dog", "hound"] }, ["chat|cat", "chien|dog, hound"]],
    [
      [
        { fr: "oie", en_singular: "goose" },
        { fr: "nager", en: "to swim" },
      ],
      ["oie|goose", "nager|to swim"],
    ],
    [{ chat: { indice: "il miaule" } }, ["chat|il miaule"]],
  ])("reads %j", async (json, rows) => {
    expect((await loadList(JSON.stringify(json, null, 2))).rows).toEqual(rows);
  });
});

it("reads JSON inside a code fence, under a comment", async () => {
  expect((await loadList('```json\n// CE1\n["chat"]\n```')).rows).toEqual(["chat"]);
});

it("reads Markdown", async () => {
  const { rows, ...sheet } = await loadList(listFixture("verger.md"));
  expect(rows).toEqual([
    "un pommier|il donne du cidre|Arbres",
    "le noyer||Arbres",
    "cueillir||Gestes",
    "tailler||Gestes",
  ]);
  expect(sheet.title).toBe("Le verger");
});

describe("XML", () => {
  it("reads KVTML 2 with its languages and lessons", async () => {
    const file = listFixture("fruits.kvtml");
    expect((await loadList(file)).rows).toEqual(["la pêche|peach|Été", "la prune|plum|Automne"]);
    expect((await loadList(file, { language: "en" })).rows[0]).toBe("peach|la pêche|Été");
  });

  it("takes a translation that repeats the comment for the clue", async () => {
    const entry = `<entry id="0"><translation id="0"><text>hibou</text><comment>Rapace</comment></translation>
      <translation id="1"><text>Rapace</text></translation></entry>`;
    const { rows, ...sheet } = await loadList(`<kvtml><entries>${entry}</entries></kvtml>`);
    expect([rows, sheet.grids[0].names]).toEqual([["hibou|Rapace"], ["", "comment"]]);
  });

  it("reads KVTML 1", async () => {
    const { rows, ...sheet } = await loadList(`\n<?xml version="1.0"?><kvtml title="Mer">
      <lesson><desc no="1">Plage</desc></lesson>
      <e m="1"><o>crabe</o><t>pince</t></e><e><o>mer</o><t/></e></kvtml>`);
    expect(rows).toEqual(["crabe|pince|Plage", "mer"]);
    expect(sheet).toMatchObject({ title: "Mer", entries: [{ id: "0.4.0" }, { id: "0.4.1" }] });
  });

  it("reads a Moodle glossary", async () => {
    const { rows, ...sheet } = await loadList(listFixture("meteo.xml"));
    expect(rows).toEqual(["Grêle|La grêle est dure. Elle tombe.|Hiver", "Brume|Un nuage au sol"]);
    expect(sheet.title).toBe("Météo");
  });
});

it.each([
  ["empty", ""],
  ["empty", " \n;;\n"],
  ["pdf", latin1("%PDF-1.7")],
  ["image", latin1("\x89PNG\r\n")],
  ["image", "<svg></svg>"],
  ["old-excel", latin1("\xD0\xCF\x11\xE0")],
  ["word-document", Buffer.concat([latin1("\xD0\xCF\x11\xE0"), Buffer.from("WordDocument", "utf16le")])],
  ["word-document", latin1("{\\rtf1")],
  ["damaged", zip({ "word/document.xml": "" })],
  ["too-deep", zip({ "word/document.xml": "<w:p>".repeat(200) })],
  [
    "too-deep",
    zip({ mimetype: "application/vnd.oasis.opendocument.text", "content.xml": "<p>".repeat(200) }),
  ],
  [
    "too-many-columns",
    zip({ "word/document.xml": '<tr><tc><tcPr><gridSpan w:val="99999999"/></tcPr></tc></tr>' }),
  ],
  ["too-deep", "[".repeat(200)],
  ["binary", "1234567890\n".repeat(100_000)],
  ["damaged-json", '["chat", "chien"'],
  ["too-many-columns", `mot;indice\nchat${";a".repeat(16_384)}`],
  ["too-many-cells", `mot;indice\n${"chat;félin\n".repeat(5000)}${";".repeat(10_000_001)}`],
  ["binary", `<kvtml>${"<e/>".repeat(2_100_000)}</kvtml>`],
  ["anki-package", zip({ "collection.anki21": "" })],
  ["binary", zip({ "mots.txt": "chat" })],
  ["binary", latin1("\x7FELF\x02\x01\x01\0\x03")],
  ["damaged", listFixture("jardin.xlsx").subarray(0, 5000)],
  ["damaged", "<kvtml><e><o>chat"],
  ["damaged", '<!DOCTYPE kvtml [<!ENTITY a "chat">]><kvtml><e><o>&a;</o></e></kvtml>'],
  ["too-deep", `<kvtml>${"<e>".repeat(200)}`],
  ["unknown-xml", "<mots><mot>chat</mot></mots>"],
  ["too-large", new Uint8Array(MAX_FILE_BYTES + 1)],
  ["too-many-columns", ods(odsRow(1, 1e9, "a"))],
  ["too-much-text", ods(odsRow(1e9, 1, "a".repeat(10_000)))],
  ["too-many-entries", ods(odsRow(1e9, 1, "a"))],
])("refuses as %s, case %#", async (problem, input) => {
  expect(await tryList(input)).toEqual({ ok: false, problem });
});

describe("fuzzing", () => {
  async function expectSoundReading(input: string | Uint8Array, choices?: Partial<Choices>) {
    const result = await tryList(input, choices);
    if (!result.ok) return;
    const { entries, reading } = result.value;
    expect(entries.length + reading.skipped.length).toBeGreaterThan(0);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    for (const { roles, names } of reading.grids) expect(roles.word).toBeLessThan(names.length);
  }
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  function alter(bytes: Uint8Array, changes: [number, number][]) {
    const copy = Uint8Array.from(bytes);
    for (const [place, byte] of changes) copy[place % copy.length] = byte;
    return copy;
  }

  it("survives any text", async () => {
    const text = fc.array(awkwardText).map((lines) => lines.join("\n"));
    const separator = fc.option(awkwardText, { nil: undefined, freq: 2 });
    const choices = { separator, layout: fc.constantFrom(...LAYOUTS), header: fc.constantFrom(1, 3, "none") };
    const options = fc.record(choices, { requiredKeys: [] });
    await fc.assert(fc.asyncProperty(text, options, expectSoundReading), { numRuns: 200 });
  });

  it("survives any JSON", async () => {
    await fc.assert(fc.asyncProperty(fc.json(), (json) => expectSoundReading(`[${json}]`)));
  });

  it.each(["jardin.xlsx", "jardin.ods", "ferme.docx", "ferme.odt", "verger.md", "fruits.kvtml", "meteo.xml"])(
    "survives damage to %s",
    async (name) => {
      const file = listFixture(name);
      await fc.assert(
        fc.asyncProperty(edits, (changes) => expectSoundReading(alter(file, changes))),
        { numRuns: 40 },
      );
    },
  );

  it.each([
    ["jardin.xlsx", "xl/worksheets/sheet1.xml"],
    ["jardin.ods", "content.xml"],
    ["ferme.docx", "word/document.xml"],
    ["ferme.odt", "content.xml"],
  ])("survives damage inside %s", async (name, part) => {
    const parts = unzipSync(listFixture(name));
    const pack = (changes: [number, number][]) =>
      zipSync({ ...parts, [part]: alter(parts[part], changes) }, { level: 0 });
    await fc.assert(
      fc.asyncProperty(edits, (changes) => expectSoundReading(pack(changes))),
      { numRuns: 40 },
    );
  });
});

it("refuses an archive that is cut short, even between two of its files", async () => {
  const whole = Buffer.from(listFixture("jardin.xlsx"));
  for (let end = whole.indexOf("PK", 4); end > 0; end = whole.indexOf("PK", end + 1))
    expect(await tryList(whole.subarray(0, end))).toEqual({ ok: false, problem: "damaged" });
});
