import { toLabel } from "../cell.js";
import { Refusal, RowCollector } from "../limits.js";
import type { Row, Table } from "../sheet.js";
import { isInside, walkXml, type XmlElement } from "./xml.js";

/** While reading, a row is its lesson's key, its comment, then its text in each language. */
const LESSON = 0;
const COMMENT = 1;
const FIRST_TEXT = 2;
const MAX_LANGUAGES = 100;

interface Vocabulary {
  title: string;
  readonly locales: string[];
  /** By the key that a row holds: its lesson's number in version 1, its own id in version 2. */
  readonly lessons: Map<string, string>;
  readonly rows: RowCollector;
  /** The entry being read. */
  cells: string[];
  readonly containerNames: WeakMap<XmlElement, string>;
}

/** The vocabulary files of KHangMan, Parley and KWordQuiz, in versions 1 and 2. */
export function readKvtml(xml: string): Table {
  const vocabulary: Vocabulary = {
    title: "",
    locales: [],
    lessons: new Map(),
    rows: new RowCollector(),
    cells: [],
    containerNames: new WeakMap(),
  };
  walkXml(xml, {
    close: (element) => {
      readVersion1(vocabulary, element);
      readVersion2(vocabulary, element);
    },
  });
  return arrange(vocabulary);
}

function readVersion1(vocabulary: Vocabulary, { name, attributes, text, line, parent }: XmlElement): void {
  if (name === "kvtml") vocabulary.title ||= attributes.title ?? "";
  else if (name === "desc" && parent?.name === "lesson")
    vocabulary.lessons.set(`lesson ${attributes.no}`, text);
  else if (name === "e" && parent?.name === "kvtml") endEntry(vocabulary, line, `lesson ${attributes.m}`);
  else if ((name === "o" || name === "t") && parent?.name === "e") {
    const language = name === "o" ? 0 : Math.max(1, vocabulary.cells.length - FIRST_TEXT);
    vocabulary.cells[FIRST_TEXT + checked(language)] = text;
    vocabulary.locales[language] ||= attributes.l ?? "";
    vocabulary.cells[COMMENT] ||= attributes.r ?? "";
  }
}

function readVersion2(vocabulary: Vocabulary, { name, attributes, text, line, parent }: XmlElement): void {
  const language = (): number => checked(Number(parent?.attributes.id ?? 0));
  switch (`${parent?.name}/${name}`) {
    case "information/title":
      vocabulary.title = text;
      break;
    case "identifier/locale":
      vocabulary.locales[language()] = text;
      break;
    case "translation/text":
      vocabulary.cells[FIRST_TEXT + language()] = text;
      break;
    case "translation/comment":
      vocabulary.cells[COMMENT] ||= text.trim();
      break;
    case "entries/entry":
      endEntry(vocabulary, line, `entry ${attributes.id}`);
      break;
    case "container/name":
      if (parent) vocabulary.containerNames.set(parent, text);
      break;
    case "container/entry":
      // Word types are containers too.
      if (parent && isInside(parent, ["lessons"])) {
        vocabulary.lessons.set(`entry ${attributes.id}`, vocabulary.containerNames.get(parent) ?? "");
      }
      break;
  }
}

function checked(language: number): number {
  if (!Number.isInteger(language) || language < 0 || language > MAX_LANGUAGES) throw new Refusal("damaged");
  return language;
}

function endEntry(vocabulary: Vocabulary, line: number, lessonKey: string): void {
  const { cells, rows } = vocabulary;
  if (cells.some((cell) => cell.trim())) rows.add(line, [lessonKey, ...cells.slice(COMMENT)]);
  vocabulary.cells = [];
}

/** The languages, then the comment and the lesson, without the columns that add nothing. */
function arrange({ title, locales, lessons, rows: collector }: Vocabulary): Table {
  const rows = collector.take();
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  const commentOf = (row: Row): string => row.cells[COMMENT] ?? "";
  const languages = Array.from({ length: width - FIRST_TEXT }, (_, language) => ({
    name: toLabel(locales[language] ?? ""),
    cellOf: (row: Row): string => row.cells[FIRST_TEXT + language] ?? "",
  }));
  const columns = [
    // KHangMan's files repeat the comment as a second language.
    ...languages.filter(
      ({ cellOf }, language) =>
        language === 0 || rows.some((row) => cellOf(row) && cellOf(row) !== commentOf(row)),
    ),
    ...[
      { name: "comment", cellOf: commentOf },
      { name: "lesson", cellOf: (row: Row): string => lessons.get(row.cells[LESSON] ?? "")?.trim() ?? "" },
    ].filter(({ cellOf }) => rows.some(cellOf)),
  ];
  const arranged = new RowCollector();
  for (const row of rows)
    arranged.add(
      row.line,
      columns.map(({ cellOf }) => cellOf(row)),
    );
  return {
    ...(title && { title: toLabel(title) }),
    columns: columns.map(({ name }) => name),
    rows: arranged.take(),
    wordFirst: true,
  };
}
