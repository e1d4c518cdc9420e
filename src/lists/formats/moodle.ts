import { toLabel } from "../cell.js";
import { RowCollector } from "../limits.js";
import type { Table } from "../sheet.js";
import { htmlToText } from "./html.js";
import { walkXml } from "./xml.js";

/** A glossary exported by Moodle. Of an entry's categories, the first is kept. */
export function readMoodleGlossary(xml: string): Table {
  const collector = new RowCollector();
  let title = "";
  let entry: { line?: number; concept?: string; definition?: string; category?: string } = {};
  walkXml(xml, {
    close: ({ name, parent, text, line }) => {
      const path = `${parent?.name}/${name}`;
      if (path === "INFO/NAME") title = toLabel(text);
      else if (path === "ENTRY/CONCEPT") entry = { ...entry, line, concept: htmlToText(text) };
      else if (path === "ENTRY/DEFINITION") entry.definition = htmlToText(text);
      else if (path === "CATEGORY/NAME") entry.category ??= text;
      else if (name === "ENTRY") {
        collector.add(entry.line ?? line, [entry.concept, entry.definition, entry.category]);
        entry = {};
      }
    },
  });
  const rows = collector.take();
  const hasCategories = rows.some((row) => row.cells.length > 2);
  return {
    ...(title && { title }),
    columns: ["concept", "definition", ...(hasCategories ? ["category"] : [])],
    rows,
  };
}
