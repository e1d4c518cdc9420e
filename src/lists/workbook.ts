import { Refusal } from "./limits.js";
import { readOds } from "./ods.js";
import { MAX_FILE_BYTES, type Sheet } from "./sheet.js";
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
  if (sizes.has("xl/workbook.xml")) return readXlsx(parts);
  const type = parts.get("mimetype") ?? "";
  if (type.includes("opendocument.text")) throw new Refusal("word-document");
  if (!type.includes("opendocument.spreadsheet")) throw new Refusal("binary");
  return readOds(parts.get("content.xml") ?? "");
}
