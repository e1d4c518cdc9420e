import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { loadList } from "../../../tests/load-list.js";

const run = (text: string, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (...runs: string[]) => `<w:p>${runs.join("")}</w:p>`;
const line = (text: string) => paragraph(run(text));
const cell = (...lines: string[]) => `<w:tc>${lines.map(line).join("")}</w:tc>`;
const table = (...rows: string[]) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`;
const BULLET = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>';
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const docx = (body: string, others = {}) =>
  zip({ "word/document.xml": `<w:body>${body}</w:body>`, ...others });
const odt = (
  body: string,
) => `<?xml version="1.0"?><office:document><office:meta><m>LibreOffice</m></office:meta>
  <style:style style:name="T1"><style:text-properties text:display="none"/></style:style>
  <office:text>${body}</office:text></office:document>`;

it.each([
  [
    "a text box",
    paragraph(run("pin"), `<w:r><w:txbxContent>${line("if")}</w:txbxContent></w:r>`),
    ["pin", "if"],
  ],
  ["hidden text", paragraph(run("pin"), run("secret", "<w:vanish/>")) + line("if"), ["pin", "if"]],
  ["a phonetic guide", paragraph(`<w:ruby><w:rt>${run("pɛ̃")}</w:rt>${run("pin")}</w:ruby>`), ["pin"]],
  ["a field", paragraph("<w:r><w:instrText>REF a</w:instrText></w:r>", run("pin")), ["pin"]],
  ["tab stops", paragraph("<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>", run("pin")), ["pin"]],
  [
    "a break in a bullet",
    paragraph(BULLET, run("pin : arbre"), "<w:br/>", run("Ex. : un pin")),
    ["pin|arbre Ex. : un pin"],
  ],
  [
    "cells of lines",
    table(cell("Français") + cell("Anglais"), cell("pin", "if") + cell("pine", "yew")),
    ["pin|pine", "if|yew"],
  ],
])("reads what Word shows of %s", async (_, body, rows) => {
  expect(await loadList(docx(body))).toMatchObject({ rows, doubts: [], asked: [] });
});

it("asks whether two cells of lines are pairs or two lists", async () => {
  expect((await loadList(docx(table(cell("pin", "if") + cell("rat", "loup"))))).asked).toEqual([
    0,
    1,
    "words",
  ]);
});

it("opens a file of Word Online, and reports its footer", async () => {
  const file = zip({
    "_rels/.rels": '<r><R Target="/word/document2.xml"/></r>',
    "word/document2.xml": `<w:body>${line("pin")}</w:body>`,
    "word/footer1.xml": `<w:ftr>${line("École du bourg")}${line("1")}</w:ftr>`,
  });
  expect(await loadList(file)).toMatchObject({
    rows: ["pin"],
    skipped: [{ text: "École du bourg", reason: "margin" }],
  });
});

it("reads what LibreOffice shows of fields, hidden text and notes", async () => {
  const { rows, skipped } = await loadList(
    odt(`<text:p><text:variable-set>pin</text:variable-set><text:span text:style-name="T1">secret</text:span></text:p>
      <text:p>if<text:note><text:note-citation>1</text:note-citation><text:p>Un conifère</text:p></text:note></text:p>`),
  );
  expect([rows, skipped]).toMatchObject([["pin", "if"], [{ text: "Un conifère", reason: "margin" }]]);
});
