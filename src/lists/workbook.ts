import { bareWord, countWords } from "./cell.js";
import { Refusal } from "./limits.js";
import { readOds } from "./ods.js";
import { shareOf } from "./sample.js";
import { MAX_FILE_BYTES, type Row, type Sheet } from "./sheet.js";
import { readXlsx } from "./xlsx.js";
import { listZip, unzipTexts } from "./zip.js";

/** Pictures and styles are never unzipped. */
const READ_PARTS =
  /^(?:mimetype|content\.xml|xl\/(?:workbook|sharedStrings|worksheets\/[^/]+)\.xml|xl\/_rels\/workbook\.xml\.rels)$/i;

/** Reads a zip archive, which is what .xlsx and .ods files are, and .docx and .odt too. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const sizes = listZip(bytes);
  if (sizes.has("word/document.xml")) throw new Refusal("word-document");
  if (sizes.has("xl/workbook.bin")) throw new Refusal("old-excel");
  const claimed = [...sizes].reduce((sum, [name, size]) => sum + (READ_PARTS.test(name) ? size : 0), 0);
  if (claimed > MAX_FILE_BYTES) throw new Refusal("too-large");

  const parts = unzipTexts(bytes, READ_PARTS);
  if (sizes.has("xl/workbook.xml")) return withNotesLast(readXlsx(parts));
  const type = parts.get("mimetype") ?? "";
  if (type.includes("opendocument.text")) throw new Refusal("word-document");
  if (!type.includes("opendocument.spreadsheet")) throw new Refusal("binary");
  return withNotesLast(readOds(parts.get("content.xml") ?? ""));
}

/** The first sheet is the one played by default, so it should not be a page of instructions. */
function withNotesLast(sheets: readonly Sheet[]): Sheet[] {
  return [...sheets].sort((first, second) => Number(isNote(first)) - Number(isNote(second)));
}

function isNote({ columns, rows }: Sheet): boolean {
  const isSentence = ({ cells }: Row): boolean => countWords(bareWord(cells.at(-1) ?? "")) > 2;
  return columns.length === 1 && (rows.length === 1 || shareOf(rows.slice(0, 20), isSentence) >= 0.5);
}
