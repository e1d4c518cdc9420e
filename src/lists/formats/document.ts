import { MAX_COLUMNS, refuseIf } from "../limits.js";
import type { Block, Sheet } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { closest, walkXml, type XmlElement } from "./xml.js";

/** Deleted text, comments, phonetic guides, the codes of fields, and the old Word's copy of a text box. */
export const UNSEEN = `del moveFrom Fallback rt instrText posOffset align pctWidth pctHeight tabs
  tracked-changes annotation ruby-text note-citation hidden-text
  desc binary-data`.split(/\s+/);
const CHARACTERS = new Map(
  Object.entries({ tab: "\t", br: "\n", cr: "\n", "line-break": "\n", s: " ", noBreakHyphen: "-" }),
);
const MARGINS = /^(?:hdr|ftr|footnote|endnote|note|master-styles)$/;
const CELL = /^(?:tc|(?:covered-)?table-cell)$/;
const HIDDEN = "hidden";

/** What an element of a document or of a workbook's cell adds to the text of its parent. */
export function shownBy({ name, text }: XmlElement): string {
  return CHARACTERS.get(name) ?? (name === "p" ? `${text}\n` : text);
}

/**
 * The text that a Word or LibreOffice document shows, from its parts, the styles first.
 * Headings and bullets are marked as in Markdown, and each table is a block.
 */
export function readDocument(parts: readonly string[]): Sheet {
  const styles = new Map<string | undefined, string | undefined>();
  const cellsByRow = new WeakMap<XmlElement, string[]>();
  const collector = new RowCollector();
  const blocks: Block[] = [];
  /** The rows of text boxes, which wait for the end of the paragraph that holds them. */
  const waiting: string[][] = [];
  let line = 0;

  const addRow = (element: XmlElement, cells: string[]): void => {
    if (closest(element, ({ name }) => MARGINS.test(name)))
      collector.add(line || 1, /\p{L}/u.test(cells.join()) ? cells : [], { aside: "margin" });
    else if (closest(element.parent, isParagraph)) waiting.push(cells);
    else for (const row of [cells, ...waiting.splice(0)]) collector.add(++line, row);
  };
  const endParagraph = (paragraph: XmlElement): void => {
    const { text, mark = "" } = paragraph;
    const holder = closest(paragraph.parent, (one) => CELL.test(one.name) || MARGINS.test(one.name));
    if (holder && CELL.test(holder.name)) holder.text += `${text}\n`;
    else if (mark && text.trim()) addRow(paragraph, [`${mark} ${text}`]);
    else for (const part of text.split("\n")) addRow(paragraph, [part]);
  };
  const close = (element: XmlElement): void => {
    const { name, parent, text, mark } = element;
    // A picture's title is not shown, unlike the field of the same name.
    if (
      !parent ||
      closest(element, (one) => one.mark === HIDDEN) ||
      (name === "title" && parent.name === "frame")
    )
      return;
    if (isParagraph(element)) endParagraph(element);
    else if (CELL.test(name)) {
      const cells = cellsByRow.get(parent) ?? [];
      cellsByRow.set(parent, cells);
      cells.push(text);
      cells.length += (Number(mark) || 1) - 1;
      refuseIf(cells.length > MAX_COLUMNS, "too-many-columns");
    } else if (cellsByRow.has(element)) addRow(element, cellsByRow.get(element) ?? []);
    else if (isTable(element)) blocks.push(collector.take());
    else parent.text += shownBy(element);
  };
  const open = (element: XmlElement): void => {
    if (isTable(element)) blocks.push(collector.take());
    learn(element, styles);
  };
  for (const xml of parts)
    walkXml(xml.includes("<w:") ? unindent(xml) : xml, { open, close, unseen: UNSEEN });
  return { blocks: [...blocks, collector.take()] };
}

/** Between the elements of Word, unlike those of LibreOffice, space is only indentation. */
function unindent(xml: string): string {
  return xml.replace(/>\s*\n\s*</g, "><");
}

function isParagraph({ name }: XmlElement): boolean {
  return name === "p" || name === "h";
}

function isTable({ name }: XmlElement): boolean {
  return name === "tbl" || name === "table";
}

/** Marks the style, paragraph, run or cell that an element says something about. */
function learn(element: XmlElement, styles: Map<string | undefined, string | undefined>): void {
  const { name, attributes, parent } = element;
  const value = attributes["w:val"] ?? "";
  const style = closest(element, (one) => one.name === "style")?.attributes;
  const isHidden =
    attributes["text:display"] === "none" || (name === "vanish" && !/^(?:0|false)$/.test(value));
  if (style) {
    // A style's id is in the language of its author's Word, but its name is always English.
    const found = name === "name" ? value : (attributes["style:parent-style-name"] ?? "");
    const mark = isHidden ? HIDDEN : markOfStyle(found);
    if (mark && !attributes["style:display-name"])
      styles.set(style["w:styleId"] ?? style["style:name"], mark);
    return;
  }
  // In Word, a property is inside the properties of its owner.
  const owner = parent?.parent;
  const styleName = attributes["text:style-name"];
  if (isHidden && name !== "vanish") element.mark = HIDDEN;
  else if (name === "h")
    element.mark = "#".repeat(Math.min(6, Number(attributes["text:outline-level"]) || 1) + 1);
  else if (styleName) element.mark = styles.get(styleName) ?? markOfStyle(styleName);
  else if (owner && isHidden) owner.mark = HIDDEN;
  else if (owner && /^[pr]Style$/.test(name)) owner.mark = styles.get(value);
  else if (owner && name === "gridSpan") owner.mark = value;
  else if (owner?.parent && /^(?:ilvl|numId)$/.test(name) && value !== "0")
    owner.parent.mark ??= name === "ilvl" ? "◦" : "•";
  if (name === "p" && parent?.name === "list-item")
    element.mark ??= owner?.parent?.name === "list-item" ? "◦" : "•";
}

function markOfStyle(name: string): string | undefined {
  const level = /^(?:title|heading(?: |_20_)(\d))$/i.exec(name);
  if (level) return "#".repeat(Math.min(6, Number(level[1] ?? 0)) + 1);
  return /^list (?:bullet|number)/i.test(name) ? "•" : undefined;
}
