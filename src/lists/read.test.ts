import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { awkwardText, listFixture, loadList } from "../../tests/load-list.js";
import { findColumns } from "./columns.js";
import { extractEntries } from "./entries.js";
import { readSheets } from "./read.js";
import { MAX_FILE_BYTES } from "./sheet.js";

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
    ["a mix of two", Buffer.concat([latin1("c\x9Cur\n"), Buffer.from("aujourd’hui\nélève")])],
  ])("reads %s", async (_, bytes) => {
    expect((await loadList(bytes)).rows).toEqual(["cœur", "aujourd’hui", "élève"]);
  });
});

describe("workbooks", () => {
  it.each(["jardin.xlsx", "jardin.ods"])("reads %s, written by LibreOffice", async (name) => {
    const { rows, skipped, sheet } = await loadList(listFixture(name));
    expect(rows).toEqual([
      "un écureuil|Il cache des noisettes|1",
      "l’œillet|Une fleur dentelée|1",
      "arc-en-ciel|Pluie & soleil|2",
      "radis||2",
    ]);
    expect(skipped).toEqual([{ line: 9, text: "123", reason: "no-letter" }]);
    expect(sheet).toMatchObject({ title: "Mots du jardin", columns: ["Semaine", "Mot", "Indice"] });
    expect(await readSheets(listFixture(name))).toMatchObject({
      value: [{ name: "Jardin" }, { name: "Outils" }],
    });
  });

  it("reads inline strings, booleans and numbers, and puts a cover note last", async () => {
    const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t><rPh><t>x</t></rPh></is></c>`;
    const file = zip({
      "xl/workbook.xml": '<w><sheet name="Note" r:id="a"/><sheet name="Mots" r:id="b"/></w>',
      "xl/_rels/workbook.xml.rels":
        '<r><R Id="a" Target="worksheets/a.xml"/><R Id="b" Target="/xl/worksheets/b.xml"/></r>',
      "xl/worksheets/a.xml": `<s><row>${inline("Voir l’onglet des mots")}</row><row>${inline("Merci")}</row></s>`,
      "xl/worksheets/b.xml": `<s><row>${inline("chat_x000D_")}<c><v>1.1000000000000001</v></c></row>
        <row><c t="b"><v>0</v></c><c t="e"><v>#N/A</v></c></row></s>`,
    });
    expect(await readSheets(file)).toMatchObject({
      value: [{ rows: [{ cells: ["chat", "1.1"] }, { line: 2, cells: ["faux"] }] }, { name: "Note" }],
    });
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

  it("counts empty repeats without making them", async () => {
    const { sheet } = await loadList(ods(odsRow(1e9, 1e9, "") + odsRow(1, 1, "chat")));
    expect(sheet.rows).toEqual([{ line: 1e9 + 1, cells: ["chat"] }]);
  });

  it("stops unzipping at the limit, whatever size the archive claims", async () => {
    // Stored as it is, then marked as deflated: the archive claims the packed size.
    const packed = deflateRawSync(new Uint8Array(MAX_FILE_BYTES + 1), { level: 1 });
    const file = Buffer.from(zipSync({ "content.xml": packed }, { level: 0 }));
    file.writeUInt16LE(8, 8);
    expect(await readSheets(file)).toEqual({ ok: false, problem: "too-large" });
  });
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
    const { rows, sheet } = await loadList(`<kvtml><entries>${entry}</entries></kvtml>`);
    expect([rows, sheet.columns]).toEqual([["hibou|Rapace"], ["", "comment"]]);
  });

  it("reads KVTML 1", async () => {
    const { rows, sheet } = await loadList(`\n<?xml version="1.0"?><kvtml title="Mer">
      <lesson><desc no="1">Plage</desc></lesson>
      <e m="1"><o>crabe</o><t>pince</t></e><e><o>sjø</o><t/></e></kvtml>`);
    expect(rows).toEqual(["crabe|pince|Plage", "sjø"]);
    expect(sheet).toMatchObject({ title: "Mer", rows: [{ line: 4 }, { line: 4 }] });
  });

  it("reads a Moodle glossary", async () => {
    const { rows, sheet } = await loadList(listFixture("meteo.xml"));
    expect(rows).toEqual(["Grêle|La ___ est dure. Elle tombe.|Hiver", "Brume|Un nuage au sol"]);
    expect(sheet.title).toBe("Météo");
  });
});

it.each([
  ["empty", ""],
  ["empty", " \n;;\n"],
  ["empty", "mot;indice\n"],
  ["pdf", latin1("%PDF-1.7")],
  ["image", latin1("\x89PNG\r\n")],
  ["image", "<svg></svg>"],
  ["old-excel", latin1("\xD0\xCF\x11\xE0")],
  ["word-document", Buffer.concat([latin1("\xD0\xCF\x11\xE0"), Buffer.from("WordDocument", "utf16le")])],
  ["word-document", latin1("{\\rtf1")],
  ["word-document", zip({ "word/document.xml": "" })],
  ["word-document", zip({ mimetype: "application/vnd.oasis.opendocument.text" })],
  ["binary", zip({ "mots.txt": "chat" })],
  ["binary", latin1("\x7FELF\x02\x01\x01\0\x03")],
  ["damaged", listFixture("jardin.xlsx").subarray(0, 5000)],
  ["damaged", "<kvtml><e><o>chat"],
  ["damaged", '<!DOCTYPE kvtml [<!ENTITY a "chat">]><kvtml><e><o>&a;</o></e></kvtml>'],
  ["damaged", `<kvtml>${"<e>".repeat(200)}`],
  ["unknown-xml", "<mots><mot>chat</mot></mots>"],
  ["too-large", new Uint8Array(MAX_FILE_BYTES + 1)],
  ["too-large", ods(odsRow(1, 1e9, "a"))],
  ["too-large", ods(odsRow(1e9, 1, "a".repeat(10_000)))],
  ["too-many-entries", ods(odsRow(1e9, 1, "a"))],
])("refuses as %s, case %#", async (problem, input) => {
  expect(await readSheets(input)).toEqual({ ok: false, problem });
});

describe("fuzzing", () => {
  async function expectEveryRowAccountedFor(input: string | Uint8Array, separator?: string) {
    const read = await readSheets(input, { separator });
    for (const sheet of read.ok ? read.value : []) {
      const columns = findColumns(sheet, "fr");
      const { entries, skipped } = extractEntries(sheet, columns);
      expect(entries.length + skipped.length).toBe(sheet.rows.length + (sheet.headings?.length ?? 0));
      expect(sheet.rows.every((row) => row.cells.length <= sheet.columns.length)).toBe(true);
      expect(columns.word).toBeLessThan(sheet.columns.length);
      expect(structuredClone(sheet)).toStrictEqual(sheet);
    }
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
    await fc.assert(fc.asyncProperty(text, separator, expectEveryRowAccountedFor), { numRuns: 200 });
  });

  it.each(["jardin.xlsx", "jardin.ods", "fruits.kvtml", "meteo.xml"])(
    "survives damage to %s",
    async (name) => {
      const file = listFixture(name);
      await fc.assert(
        fc.asyncProperty(edits, (changes) => expectEveryRowAccountedFor(alter(file, changes))),
        { numRuns: 40 },
      );
    },
  );

  it.each([
    ["jardin.xlsx", "xl/worksheets/sheet1.xml"],
    ["jardin.ods", "content.xml"],
  ])("survives damage inside %s", async (name, part) => {
    const parts = unzipSync(listFixture(name));
    const pack = (changes: [number, number][]) =>
      zipSync({ ...parts, [part]: alter(parts[part], changes) }, { level: 0 });
    await fc.assert(
      fc.asyncProperty(edits, (changes) => expectEveryRowAccountedFor(pack(changes))),
      { numRuns: 40 },
    );
  });
});
