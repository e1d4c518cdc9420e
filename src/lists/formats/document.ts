import { RowCollector } from "../limits.js";
import type { Row, Table } from "../sheet.js";
import { readText, type TextReading } from "./text.js";
import { splitPair } from "./typed.js";

/** A word processor's document is a sequence of these. */
export type DocumentPart =
  | { readonly kind: "heading" | "bullet" | "paragraph"; readonly text: string }
  | { readonly kind: "row"; readonly cells: readonly string[] };

/** With fewer rows than this for each line of text, tables are only a frame: « Nom : … Date : … ». */
const ROWS_PER_LINE = 0.5;

/** Reads a document's tables if they hold most of it, and otherwise its lines, as if they had been pasted. */
export async function readDocument(parts: readonly DocumentPart[], reading: TextReading): Promise<Table> {
  const rowCount = parts.filter(isTableRow).length;
  const lineCount = parts.filter((part) => !isTableRow(part) && textOf(part).trim()).length;
  if (rowCount > 1 && rowCount >= lineCount * ROWS_PER_LINE) return readTables(parts);
  return readText(parts.map(toLine).join("\n"), reading);
}

function isTableRow(part: DocumentPart): boolean {
  return part.kind === "row" && part.cells.length > 1;
}

function textOf(part: DocumentPart): string {
  return part.kind === "row" ? part.cells.join("\t") : part.text;
}

function toLine(part: DocumentPart): string {
  const text = textOf(part);
  if (!text.trim()) return "";
  if (part.kind === "heading") return `# ${text.replace(/\s+/g, " ")}`;
  return part.kind === "bullet" ? `• ${text}` : text;
}

/** Bullets join the rows. Of the other text, what stands just above a table names it; the rest is reported. */
function readTables(parts: readonly DocumentPart[]): Table {
  const collector = new RowCollector();
  const prose: Row[] = [];
  const filled = [...parts.entries()].filter(([, part]) => textOf(part).trim());
  filled.forEach(([index, part], place) => {
    const line = index + 1;
    const namesTable = filled[place + 1]?.[1].kind === "row" && filled[place - 1]?.[1].kind !== "heading";
    if (part.kind === "row") collector.add(line, part.cells);
    else if (part.kind === "bullet") collector.add(line, splitPair(part.text));
    else if (part.kind === "heading" || namesTable) collector.add(line, [`# ${part.text}`]);
    else prose.push({ line, cells: [part.text] });
  });
  return { rows: collector.take(), headings: prose };
}
