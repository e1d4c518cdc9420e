import { toLabel } from "../cell.js";
import { MAX_COLUMNS, Refusal, RowCollector } from "../limits.js";
import type { Table } from "../sheet.js";
import { fillMerges, type Merge } from "./merges.js";
import { walkXml, type XmlElement } from "./xml.js";

/** What is inside these is part of the cell's text. Comments and drawings are not. */
const INLINE = new Set(["span", "a"]);

/** The visible tabs of a LibreOffice workbook, from its `content.xml` or from a flat `.fods` file. */
export function readOds(xml: string): Table[] {
  const tables: Table[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const collector = new RowCollector();
  let merges: Merge[] = [];
  let hiddenLines = new Set<number>();
  let cells: string[] = [];
  let line = 1;
  let column = 0;

  const endCell = (cell: XmlElement): void => {
    const repeats = countIn(cell, "table:number-columns-repeated");
    const span = countIn(cell, "table:number-rows-spanned");
    if (span > 1) merges.push({ column, firstLine: line, lastLine: line + span - 1 });
    const text = cell.attributes["calcext:value-type"] === "error" ? "" : cell.text.trim();
    // Empty cells and rows are repeated to the edge of the sheet: they are counted, never made.
    if (text && column + repeats > MAX_COLUMNS) throw new Refusal("too-many-columns");
    for (let copy = 0; text && copy < repeats; copy++) cells[column + copy] = text;
    column += repeats;
  };
  const endRow = (row: XmlElement): void => {
    const repeats = countIn(row, "table:number-rows-repeated");
    const isHidden = (row.attributes["table:visibility"] ?? "visible") !== "visible";
    for (let copy = 0; cells.length > 0 && copy < repeats; copy++) {
      collector.add(line + copy, cells);
      if (isHidden) hiddenLines.add(line + copy);
    }
    line += repeats;
    cells = [];
    column = 0;
  };
  const endTable = ({ attributes }: XmlElement): void => {
    const name = toLabel(attributes["table:name"] ?? "");
    const rows = fillMerges(collector.take(), merges);
    if (!hiddenStyles.has(attributes["table:style-name"])) tables.push({ name, rows, hiddenLines });
    hiddenLines = new Set();
    merges = [];
    line = 1;
  };

  walkXml(xml, {
    close: (element) => {
      const { name, parent, attributes } = element;
      if (name === "table-cell" || name === "covered-table-cell") endCell(element);
      else if (name === "table-row") endRow(element);
      else if (name === "table") endTable(element);
      else if (attributes["table:display"] === "false")
        hiddenStyles.add(parent?.attributes["style:name"] ?? "");
      else if (parent) parent.text += textGivenBy(element);
    },
  });
  return tables;
}

/** What an element of an OpenDocument file adds to the text of its parent. */
export function textGivenBy({ name, text }: XmlElement): string {
  if (name === "p") return `${text}\n`;
  if (name === "line-break") return "\n";
  if (name === "tab") return "\t";
  if (name === "s") return " ";
  return INLINE.has(name) ? text : "";
}

function countIn({ attributes }: XmlElement, attribute: string): number {
  const count = Number(attributes[attribute] ?? 1);
  if (!Number.isSafeInteger(count) || count < 1) throw new Refusal("damaged");
  return count;
}
