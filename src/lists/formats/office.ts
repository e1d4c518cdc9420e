import { isNote } from "../layout/tabs.js";
import { MAX_FILE_BYTES, Refusal } from "../limits.js";
import type { Table } from "../sheet.js";
import { readDocument } from "./document.js";
import { docxParts } from "./docx.js";
import { readOds } from "./ods.js";
import { odtParts } from "./odt.js";
import type { TextReading } from "./text.js";
import { readXlsx } from "./xlsx.js";
import { listZip, unzipTexts } from "./zip.js";

/** Pictures and the like are never unzipped. */
const READ_PARTS =
  /^(?:mimetype|content\.xml|word\/(?:document|styles)\.xml|xl\/(?:workbook|styles|sharedStrings|worksheets\/[^/]+)\.xml|xl\/_rels\/workbook\.xml\.rels)$/i;

/** Reads a zip archive, which is what .xlsx, .ods, .docx and .odt files are. */
export async function readOffice(bytes: Uint8Array, reading: TextReading): Promise<Table[]> {
  const sizes = listZip(bytes);
  if (sizes.has("xl/workbook.bin")) throw new Refusal("old-excel");
  const claimed = [...sizes].reduce((sum, [name, size]) => sum + (READ_PARTS.test(name) ? size : 0), 0);
  if (claimed > MAX_FILE_BYTES) throw new Refusal("too-large-unzipped");

  const parts = unzipTexts(bytes, READ_PARTS);
  if (sizes.has("xl/workbook.xml")) return withNotesLast(readXlsx(parts));
  if (sizes.has("word/document.xml")) return [await readDocument(docxParts(parts), reading)];
  const type = parts.get("mimetype") ?? "";
  const content = parts.get("content.xml") ?? "";
  if (type.includes("opendocument.text")) return [await readDocument(odtParts(content), reading)];
  if (type.includes("opendocument.spreadsheet")) return withNotesLast(readOds(content));
  throw new Refusal("binary");
}

/** The first tab is the one played by default, so it should not be a page of instructions. */
function withNotesLast(tabs: readonly Table[]): Table[] {
  return [...tabs].sort((first, second) => Number(isNote(first)) - Number(isNote(second)));
}
