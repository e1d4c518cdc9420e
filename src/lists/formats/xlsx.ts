import { format, isDateFormat } from "numfmt";
import { toLabel } from "../cell.js";
import { MAX_COLUMNS, refuseIf } from "../limits.js";
import type { Block, Sheet } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { walkXml, type XmlElement } from "./xml.js";

/** From a cell and the value stored in it to the text that Excel shows. */
type Display = (cell: XmlElement, value: string) => string;

/** How a date is shown depends on the reader's country. This form reads alike in all of them. */
const DATE = "yyyy-mm-dd";
/** By id, the formats that a workbook need not declare. */
const BUILT_IN_FORMATS = {
  ...{ 1: "0", 2: "0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??" },
  ...{ 14: DATE, 15: DATE, 16: DATE, 17: DATE, 22: DATE },
  ...{ 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss" },
};
const DAYS_FROM_1900_TO_1904 = 1462;

/** The visible tabs of an Excel workbook, from its unzipped parts. */
export function readXlsx(parts: ReadonlyMap<string, string>): Sheet[] {
  const paths = new Map<string | undefined, string>();
  walkXml(parts.get("xl/_rels/workbook.xml.rels") ?? "", {
    open: ({ attributes: { Id, Target = "" } }) => paths.set(Id, `xl/${Target.replace(/^\/xl\//, "")}`),
  });
  // By path, so that a part named by many tabs is read once.
  const tabs = new Map<string, string>();
  walkXml(parts.get("xl/workbook.xml") ?? "", {
    open: ({ name, attributes }) => {
      if (name !== "sheet" || /hidden/i.test(attributes.state ?? "")) return;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]) ?? "";
      if (!path.includes("chartsheets/")) tabs.set(path, toLabel(attributes.name ?? ""));
    },
  });
  const [collector, display] = [new RowCollector(), displayOf(parts)];
  return [...tabs].map(([path, name]) => ({
    name,
    blocks: [readTab(parts.get(path) ?? "", display, collector)],
  }));
}

function displayOf(parts: ReadonlyMap<string, string>): Display {
  const strings: string[] = [];
  const runs: string[] = [];
  const codes = new Map(Object.entries(BUILT_IN_FORMATS));
  const styles: (string | undefined)[] = [];
  const close = ({
    name,
    parent,
    text,
    attributes: { numFmtId = "", formatCode = "" },
  }: XmlElement): void => {
    if (name === "t") runs.push(text);
    else if (name === "si") strings.push(runs.splice(0).join(""));
    else if (name === "numFmt") codes.set(numFmtId, namesDay(formatCode) ? DATE : formatCode);
    else if (name === "xf" && parent?.name === "cellXfs") styles.push(codes.get(numFmtId));
  };
  for (const [path, xml] of parts)
    if (/sharedStrings|styles/i.test(path)) walkXml(xml, { close, unseen: ["rPh"] });
  const shift = /date1904="(?:1|true)"/.test(parts.get("xl/workbook.xml") ?? "") ? DAYS_FROM_1900_TO_1904 : 0;

  return ({ attributes: { t: type = "n", s: style = "0" } }, value) => {
    // Excel makes booleans of these two words as they are typed.
    if (type === "b") return value === "1" ? "vrai" : "faux";
    if (type === "e") return "";
    if (type === "d") return value.slice(0, DATE.length);
    const code = styles[Number(style)] ?? "General";
    if (type === "n") return format(code, Number(value) + (code === DATE ? shift : 0), { throws: false });
    // `_x000D_` is Excel's way to write a control character.
    return (type === "s" ? (strings[Number(value)] ?? "") : value).replace(/_x([\dA-F]{4})_/gi, (_, digits) =>
      String.fromCharCode(Number.parseInt(digits, 16)),
    );
  };
}

/** Whether a format shows a date, rather than a time alone. */
function namesDay(code: string): boolean {
  return isDateFormat(code) && /[dy]|mmm/i.test(code.replace(/"[^"]*"|\\.|\[[^[\]]*\]/g, ""));
}

function readTab(xml: string, display: Display, collector: RowCollector): Block {
  // Merged cells are listed after the rows that need them.
  const merges = xml.matchAll(/mergeCell\s[^<>]*?ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g);
  const lastLines = new Map(
    Array.from(merges, ([, letters, first, last]) => [
      `${first} ${columnOf(`${letters}${first}`)}`,
      Number(last),
    ]),
  );
  let cells: string[] = [];
  let [line, column, value] = [0, -1, ""];
  walkXml(xml, {
    // A pronunciation guide.
    unseen: ["rPh"],
    close: (element) => {
      const { name, attributes, text } = element;
      if (name === "v" || name === "t") value += text;
      else if (name === "c") {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        refuseIf(column >= MAX_COLUMNS, "too-many-columns");
        if (value) cells[column] = display(element, value);
        value = "";
      } else if (name === "row") {
        line = Number(attributes.r) || line + 1;
        // A cell need not state its place, so a merge is found by where the cell fell.
        cells.forEach((shown, at) => {
          const lastLine = lastLines.get(`${line} ${at}`);
          if (lastLine) collector.merge(at, shown, lastLine);
        });
        collector.addMerged(line, cells, /^(?:1|true)$/.test(attributes.hidden ?? ""));
        [cells, column] = [[], -1];
      }
    },
  });
  return collector.take();
}

/** `B7` is in column 1. */
function columnOf(reference: string): number {
  const letters = /^([A-Z]{1,3})\d+$/.exec(reference)?.[1] ?? "";
  refuseIf(!letters, "damaged");
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
