import { toLabel } from "../cell.js";
import { MAX_ROWS, refuseIf } from "../limits.js";
import type { Sheet } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { htmlToText } from "./html.js";
import { closest, walkXml } from "./xml.js";

type Fields = Map<string, string>;

/** The vocabulary files of KHangMan, Parley and KWordQuiz, in versions 1 and 2. */
export function readKvtml(xml: string): Sheet {
  const locales = new Map<string | undefined, string>();
  /** By the lesson's number in version 1, and by the entry's id in version 2. */
  const lessons = new Map<string | undefined, string>();
  const entries: { line: number; key: string | undefined; texts: Fields; comment: string }[] = [];
  let [title, comment] = ["", ""];
  let texts: Fields = new Map();
  walkXml(xml, {
    close: ({ name, attributes, text, line, parent }) => {
      const path = `${parent?.name}/${name}`;
      if (name === "kvtml" || path === "information/title") title ||= attributes.title ?? text;
      else if (path === "identifier/locale") locales.set(parent?.attributes.id, text);
      else if (path === "translation/text") texts.set(parent?.attributes.id ?? "0", text.trim());
      else if (path === "translation/comment") comment ||= text.trim();
      else if (path === "lesson/desc") lessons.set(attributes.no, text);
      else if (path === "container/name" && parent) parent.mark = text;
      // Word types are containers too.
      else if (path === "container/entry" && closest(parent, (one) => one.name === "lessons"))
        lessons.set(attributes.id, parent?.mark ?? "");
      else if (path === "e/o" || path === "e/t") {
        if (attributes.l) locales.set(String(texts.size), attributes.l);
        texts.set(String(texts.size), text.trim());
        comment ||= attributes.r ?? "";
      } else if (path === "entries/entry" || path === "kvtml/e") {
        if (texts.size > 0) entries.push({ line, key: attributes.m ?? attributes.id, texts, comment });
        refuseIf(entries.length > MAX_ROWS, "too-many-entries");
        [texts, comment] = [new Map(), ""];
      }
    },
  });

  const collector = new RowCollector();
  for (const { line, key, texts, comment } of entries) {
    // KHangMan's files repeat the comment as a second language.
    const languages = [...texts].filter(([, text], place) => place === 0 || (text && text !== comment));
    const others = Object.entries({ comment, lesson: lessons.get(key) ?? "" }).filter(([, text]) => text);
    collector.addRecord(line, [...languages, ...others]);
  }
  const { rows, names = [] } = collector.take();
  const nameOf = (key: string): string => (/^\d/.test(key) ? toLabel(locales.get(key) ?? "") : key);
  return {
    title: toLabel(title) || undefined,
    blocks: [{ rows, names: names.map(nameOf), wordFirst: true }],
  };
}

const MOODLE_COLUMNS = new Map(
  Object.entries({
    "ENTRY/CONCEPT": "concept",
    "ENTRY/DEFINITION": "definition",
    "CATEGORY/NAME": "category",
    "ALIAS/NAME": "alias",
  }),
);

/** A glossary exported by Moodle. An entry's first category is its group. */
export function readMoodleGlossary(xml: string): Sheet {
  const collector = new RowCollector();
  const fields: Fields = new Map();
  let title: string | undefined;
  walkXml(xml, {
    close: ({ name, parent, text, line }) => {
      const path = `${parent?.name}/${name}`;
      const column = MOODLE_COLUMNS.get(path);
      if (column) fields.set(fields.has(column) ? `${column} 2` : column, htmlToText(text));
      else if (path === "INFO/NAME") title = toLabel(text) || undefined;
      else if (name === "ENTRY") {
        collector.addRecord(line, fields);
        fields.clear();
      }
    },
  });
  return { title, blocks: [collector.take()] };
}
