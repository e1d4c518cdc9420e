import { orRefuse, refuseIf, UnreadableFile } from "../limits.js";
import type { Sheet } from "../sheet.js";
import { readDocument } from "./document.js";
import { readKvtml, readMoodleGlossary } from "./glossaries.js";
import { readOds } from "./ods.js";
import { readXlsx } from "./xlsx.js";
import { unzipTexts } from "./zip.js";

/** Pictures and the like are never unzipped. */
const READ_PARTS =
  /^(?:mimetype|(?:content|styles|word\/[^/]+|xl\/(?:workbook|styles|sharedStrings|worksheets\/[^/]+))\.xml|(?:xl\/)?_rels\/[^/]*\.rels)$/i;
const WORD_MARGINS = /^word\/(?:header|footer|footnotes|endnotes)\d*\.xml$/;

/** Reads a zip archive, which is what .xlsx, .ods, .docx and .odt files are. */
export function readArchive(bytes: Uint8Array): Sheet[] {
  const parts = orRefuse("damaged", () => unzipTexts(bytes, READ_PARTS, refuseOtherFormats));
  const present = (paths: readonly string[]): string[] => paths.flatMap((path) => parts.get(path) ?? []);
  if (parts.has("xl/workbook.xml")) return readXlsx(parts);
  // Word Online calls its main part `document2.xml`: the package's relationships name it.
  const main = /Target="\/?(word\/[^"]+)"/.exec(parts.get("_rels/.rels") ?? "")?.[1] ?? "word/document.xml";
  const margins = [...parts.keys()].filter((path) => WORD_MARGINS.test(path));
  if (parts.has(main)) return [readDocument(present(["word/styles.xml", main, ...margins]))];
  const type = parts.get("mimetype") ?? "";
  if (type.includes("opendocument.text")) return [readDocument(present(["styles.xml", "content.xml"]))];
  refuseIf(!type.includes("opendocument.spreadsheet"), "binary");
  return readOds(parts.get("content.xml") ?? "");
}

function refuseOtherFormats(name: string): void {
  refuseIf(name === "xl/workbook.bin", "old-excel");
  refuseIf(name.startsWith("collection.anki2"), "anki-package");
}

/** Reads an XML text by the name of its root. */
export function readXml(xml: string): Sheet[] {
  const root = /<([a-z][\w:-]*)/i.exec(xml.slice(0, 10_000).replace(/<!--.*?-->/gs, ""))?.[1]?.toLowerCase();
  if (root === "kvtml") return [readKvtml(xml)];
  if (root === "glossary") return [readMoodleGlossary(xml)];
  if (root !== "office:document") throw new UnreadableFile(root === "svg" ? "image" : "unknown-xml");
  return xml.includes("<office:spreadsheet") ? readOds(xml) : [readDocument([xml])];
}
