import { toLabel } from "../cell.js";
import { MAX_COLUMNS, refuseIf } from "../limits.js";
import type { Sheet } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { shownBy, UNSEEN } from "./document.js";
import { walkXml, type XmlElement } from "./xml.js";

/** The visible tabs of a LibreOffice workbook, from its `content.xml` or from a flat `.fods` file. */
export function readOds(xml: string): Sheet[] {
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const collector = new RowCollector();
  let cells: string[] = [];
  let line = 1;
  let column = 0;

  const endCell = (cell: XmlElement): void => {
    const repeats = countIn(cell, "table:number-columns-repeated");
    const span = countIn(cell, "table:number-rows-spanned");
    const text = cell.attributes["calcext:value-type"] === "error" ? "" : cell.text.trim();
    if (span > 1) collector.merge(column, text, line + span - 1);
    // Empty cells and rows are repeated to the edge of the sheet: they are counted, never made.
    refuseIf(text !== "" && column + repeats > MAX_COLUMNS, "too-many-columns");
    for (let copy = 0; text && copy < repeats; copy++) cells[column + copy] = text;
    column += repeats;
  };
  const endRow = (row: XmlElement): void => {
    const repeats = countIn(row, "table:number-rows-repeated");
    const isHidden = (row.attributes["table:visibility"] ?? "visible") !== "visible";
    for (let copy = 0; cells.length > 0 && copy < repeats; copy++)
      collector.addMerged(line + copy, cells, isHidden);
    line += repeats;
    cells = [];
    column = 0;
  };
  const endTable = ({ attributes }: XmlElement): void => {
    const name = toLabel(attributes["table:name"] ?? "");
    const blocks = [collector.take()];
    if (!hiddenStyles.has(attributes["table:style-name"])) sheets.push({ name, blocks });
    line = 1;
  };

  walkXml(xml, {
    unseen: [...UNSEEN, "frame", "custom-shape"],
    close: (element) => {
      const { name, parent, attributes } = element;
      if (name === "table-cell" || name === "covered-table-cell") endCell(element);
      else if (name === "table-row") endRow(element);
      else if (name === "table") endTable(element);
      else if (attributes["table:display"] === "false")
        hiddenStyles.add(parent?.attributes["style:name"] ?? "");
      else if (parent) parent.text += shownBy(element);
    },
  });
  return sheets;
}

function countIn({ attributes }: XmlElement, attribute: string): number {
  const count = Number(attributes[attribute] ?? 1);
  refuseIf(!Number.isSafeInteger(count) || count < 1, "damaged");
  return count;
}
