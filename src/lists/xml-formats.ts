import { readKvtml } from "./kvtml.js";
import { Refusal } from "./limits.js";
import { readMoodleGlossary } from "./moodle.js";
import { readOds } from "./ods.js";
import type { Sheet } from "./sheet.js";

/** Reads an XML text by the name of its root. */
export function readXml(xml: string): Sheet[] {
  const start = xml.slice(0, 10_000).replace(/<!--.*?-->/gs, "");
  const root = /<([a-z][\w:-]*)/i.exec(start)?.[1]?.toLowerCase();
  if (root === "kvtml") return [readKvtml(xml)];
  if (root === "glossary") return [readMoodleGlossary(xml)];
  if (root === "office:document" && xml.includes("<office:spreadsheet")) return readOds(xml);
  throw new Refusal(root === "svg" ? "image" : "unknown-xml");
}
