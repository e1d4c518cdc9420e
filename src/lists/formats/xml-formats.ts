import { Refusal } from "../limits.js";
import type { Table } from "../sheet.js";
import { readDocument } from "./document.js";
import { readKvtml } from "./kvtml.js";
import { readMoodleGlossary } from "./moodle.js";
import { readOds } from "./ods.js";
import { odtParts } from "./odt.js";
import type { TextReading } from "./text.js";

/** Reads an XML text by the name of its root. */
export async function readXml(xml: string, reading: TextReading): Promise<Table[]> {
  const start = xml.slice(0, 10_000).replace(/<!--.*?-->/gs, "");
  const root = /<([a-z][\w:-]*)/i.exec(start)?.[1]?.toLowerCase();
  if (root === "kvtml") return [readKvtml(xml)];
  if (root === "glossary") return [readMoodleGlossary(xml)];
  if (root === "office:document" && xml.includes("<office:spreadsheet")) return readOds(xml);
  if (root === "office:document" && xml.includes("<office:text"))
    return [await readDocument(odtParts(xml), reading)];
  throw new Refusal(root === "svg" ? "image" : "unknown-xml");
}
