import * as v from "valibot";
import { itemNamer, itemsOf } from "../classroom/assignment.js";
import type { WordLanguage } from "../core/language.js";
import { AIDS, type Lesson, type LessonOptions, OFFERS } from "../core/lesson.js";
import { fail, ok, type Result } from "../core/result.js";
import { type Format, type Unchecked, upgrade } from "../storage/format.js";
import * as schemas from "../storage/schemas.js";
import { LINK_PREFIX } from "./address.js";
import { type EnvelopeProblem, type Fields, seal, unseal } from "./envelope.js";

export type LinkProblem = "not-a-link" | EnvelopeProblem;

const LESSON_FORMAT: Format<Lesson> = {
  version: 3,
  upgrades: {
    1: (lesson) => ({
      ...lesson,
      interfaceLanguage: lesson.language,
      options: schemas.upgradeLessonOptions(lesson.options),
    }),
    2: (lesson) => lesson,
  },
  schema: v.object({
    id: v.optional(schemas.id),
    items: v.optional(v.array(schemas.text)),
    classTag: v.optional(schemas.id),
    version: v.optional(schemas.count),
    title: schemas.text,
    language: schemas.wordLanguage,
    interfaceLanguage: v.optional(schemas.language),
    entries: v.pipe(v.array(v.object(schemas.entryFields)), v.nonEmpty()),
    options: schemas.lessonOptions,
    duel: schemas.flag,
  }),
};

/** In a cell, this stands for `true`. */
const YES = "1";

/** An entry's row has its fields, then its item where that is not simply its word. */
const ITEM_COLUMN = schemas.ENTRY_FIELDS.length;

/** The first cells of a header, which a result's link has too. */
export function rulesRow(language: WordLanguage, options: LessonOptions, duel = false): Fields {
  const { lives, accents, drawing, shuffled, lowerCase, help, asksResults } = options;
  const { firstLetter, nudge, write, article } = help;
  const switches = [shuffled, lowerCase, asksResults, duel, firstLetter, nudge, write, article];
  const flags = switches.map((isOn) => (isOn ? YES : "0")).join("");
  const offers = AIDS.map((aid) => OFFERS.indexOf(help[aid])).join("");
  return [language, String(lives ?? ""), accents, drawing, flags, offers];
}

export function readRules([language, lives, accents, drawing, flags = "", offers = ""]: Fields) {
  const switches = [...flags].map((flag) => flag === YES);
  const [shuffled, lowerCase, asksResults, duel, firstLetter, nudge, write, article] = switches;
  const [picture, clue, spokenWord] = [...offers].map((digit) => OFFERS[Number(digit)]);
  const help = {
    picture,
    clue,
    spokenWord,
    firstLetter,
    nudge,
    ...(write && { write }),
    ...(article && { article }),
  };
  return {
    language,
    options: {
      lives: lives ? Number(lives) : null,
      accents,
      drawing,
      shuffled,
      lowerCase,
      asksResults,
      help,
    },
    duel: duel || undefined,
  };
}

function headerOf({
  id,
  version,
  classTag,
  title,
  language,
  interfaceLanguage,
  options,
  duel,
}: Lesson): Fields {
  const rest = [title, interfaceLanguage, id, version, classTag];
  return [...rulesRow(language, options, duel), ...rest.map((cell) => String(cell ?? ""))];
}

function readHeader(format: number, cells: Fields): Unchecked {
  // Before version 3 the title came before the offers.
  const header =
    format < 3 ? [...cells.slice(0, 5), cells[6] ?? "", cells[5] ?? "", ...cells.slice(7)] : cells;
  const [title = "", interfaceLanguage, id, version, classTag] = header.slice(6);
  const { options, ...rules } = readRules(header);
  return {
    ...rules,
    // In version 1 the third flag said whether clues were shown.
    options: format === 1 ? { ...options, cluesShown: options.asksResults } : options,
    title,
    interfaceLanguage: interfaceLanguage || undefined,
    id: id || undefined,
    version: version ? Number(version) : undefined,
    classTag: classTag || undefined,
  };
}

function rowsOf(lesson: Lesson): Fields[] {
  // A translation shows only where the page is in another language than the words.
  const isTranslated = lesson.interfaceLanguage !== lesson.language;
  const itemFor = itemNamer();
  return [...itemsOf(lesson)].map(([item, whole]) => {
    const entry = isTranslated ? whole : { ...whole, translation: undefined };
    const values = [
      ...schemas.ENTRY_FIELDS.map((field) => entry[field]),
      item !== itemFor(entry.word) && item,
    ];
    return values.map((value) => (value === true ? YES : value || ""));
  });
}

function readEntry(row: Fields): Unchecked {
  const fields = schemas.ENTRY_FIELDS.flatMap((field, column) => {
    const isFlag = schemas.entryFields[field] === schemas.flag;
    return row[column] ? [[field, isFlag ? row[column] === YES : row[column]]] : [];
  });
  return Object.fromEntries(fields);
}

function readItems(rows: readonly Fields[]): string[] | undefined {
  const itemFor = itemNamer();
  const plain = rows.map(([word = ""]) => itemFor(word));
  const items = plain.map((item, place) => rows[place]?.[ITEM_COLUMN] || item);
  return items.some((item, place) => item !== plain[place]) ? items : undefined;
}

/** The fragment, with its `#`, that carries a lesson. It hides the words from a glance but is no encryption. */
export function makeFragment(lesson: Lesson): Result<string, "too-large"> {
  const sealed = seal(LESSON_FORMAT.version, [headerOf(lesson), ...rowsOf(lesson)]);
  return sealed.ok ? ok(LINK_PREFIX + sealed.value) : sealed;
}

/** Reads a whole link, or its fragment alone. */
export function parseLink(link: string): Result<Lesson, LinkProblem> {
  // Some messaging apps percent-encode the sign.
  const [, sealed] = link.split(/#play(?:=|%3[Dd])/);
  if (sealed === undefined) return fail("not-a-link");
  const opened = unseal(sealed, LESSON_FORMAT.version);
  if (!opened.ok) return opened;
  const { version, rows } = opened.value;
  const [header = [], ...words] = rows;
  const lesson = { ...readHeader(version, header), entries: words.map(readEntry), items: readItems(words) };
  return upgrade(LESSON_FORMAT, version, lesson);
}
