import * as v from "valibot";
import { AIDS, type Lesson, OFFERS } from "../core/lesson.js";
import { fail, ok, type Result } from "../core/result.js";
import type { Entry } from "../core/word.js";
import { type Format, type Unchecked, upgrade } from "../storage/format.js";
import * as schemas from "../storage/schemas.js";
import { LINK_PREFIX } from "./address.js";
import { type EnvelopeProblem, type Row, seal, unseal } from "./envelope.js";

export type LinkProblem = "not-a-link" | EnvelopeProblem;

const LESSON_FORMAT: Format<Lesson> = {
  version: 2,
  upgrades: {
    1: (lesson) => ({
      ...lesson,
      interfaceLanguage: lesson.language,
      options: schemas.upgradeLessonOptions(lesson.options),
    }),
  },
  schema: v.object({
    id: v.optional(schemas.id),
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

function headerOf({ id = "", title, language, interfaceLanguage, options, duel }: Lesson): Row {
  const { lives, accents, drawing, shuffled, lowerCase, help, asksResults } = options;
  const switches = [shuffled, lowerCase, asksResults, duel, help.firstLetter, help.nudge];
  const flags = switches.map((isOn) => (isOn ? YES : "0")).join("");
  const offers = AIDS.map((aid) => OFFERS.indexOf(help[aid])).join("");
  return [language, String(lives ?? ""), accents, drawing, flags, title, offers, interfaceLanguage ?? "", id];
}

function readHeader(version: number, header: Row): Unchecked {
  const [language, lives, accents, drawing, flags = "", title = "", offers = "", interfaceLanguage, id] =
    header;
  const [shuffled, lowerCase, third, duel, firstLetter, nudge] = [...flags].map((flag) => flag === YES);
  const [picture, clue, spokenWord] = [...offers].map((digit) => OFFERS[Number(digit)]);
  const help = { picture, clue, spokenWord, firstLetter, nudge };
  const rest = version === 1 ? { cluesShown: third } : { asksResults: third, help };
  return {
    id,
    title,
    language,
    interfaceLanguage: interfaceLanguage || undefined,
    options: { lives: lives ? Number(lives) : null, accents, drawing, shuffled, lowerCase, ...rest },
    duel: duel || undefined,
  };
}

function rowOf(entry: Entry): Row {
  return schemas.ENTRY_FIELDS.map((field) => entry[field]).map((value) =>
    value === true ? YES : value || "",
  );
}

function readRow(row: Row): Unchecked {
  const fields = schemas.ENTRY_FIELDS.flatMap((field, column) => {
    const isFlag = schemas.entryFields[field] === schemas.flag;
    return row[column] ? [[field, isFlag ? row[column] === YES : row[column]]] : [];
  });
  return Object.fromEntries(fields);
}

/** The fragment, with its `#`, that carries a lesson. It hides the words from a glance but is no encryption. */
export function makeFragment(lesson: Lesson): Result<string, "too-large"> {
  const sealed = seal(LESSON_FORMAT.version, [headerOf(lesson), ...lesson.entries.map(rowOf)]);
  return sealed.ok ? ok(LINK_PREFIX + sealed.value) : sealed;
}

/** Reads a whole link, or its fragment alone. */
export function parseLink(link: string): Result<Lesson, LinkProblem> {
  const start = link.indexOf(LINK_PREFIX);
  if (start < 0) return fail("not-a-link");
  const opened = unseal(link.slice(start + LINK_PREFIX.length), LESSON_FORMAT.version);
  if (!opened.ok) return opened;
  const { version, rows } = opened.value;
  const [header = [], ...words] = rows;
  return upgrade(LESSON_FORMAT, version, { ...readHeader(version, header), entries: words.map(readRow) });
}
