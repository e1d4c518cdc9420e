import * as v from "valibot";
import type { Board } from "../core/board.js";
import { LANGUAGES, WORD_LANGUAGES } from "../core/language.js";
import { DRAWINGS, FREE_HELP, OFFERS } from "../core/lesson.js";
import { ACCENTS } from "../core/letters.js";
import { isValidLives } from "../core/rules.js";
import { type Entry, isPicture, parseWord, printable } from "../core/word.js";
import type { Unchecked } from "./format.js";

/** The pieces that stored formats share. Whatever passes them is safe to play and to print. */

export const text = v.pipe(v.string(), v.transform(printable));
/** It may become part of a file name. */
export const id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const flag = v.optional(v.boolean());
export const language = v.picklist(LANGUAGES);
export const wordLanguage = v.picklist(WORD_LANGUAGES);
export const day = v.pipe(v.string(), v.isoDate());

export const word = v.pipe(
  v.string(),
  v.normalize("NFC"),
  v.check((spelling) => {
    const parsed = parseWord(spelling);
    return parsed.ok && parsed.value === spelling;
  }),
);

/** Saves, lists, exports and links all take an entry's fields from here. Links rely on the order: add at the end. */
export const entryFields = {
  word,
  clue: v.optional(text),
  article: v.optional(text),
  picture: v.optional(v.pipe(v.string(), v.check(isPicture))),
  gender: v.optional(v.picklist(["m", "f"])),
  plural: flag,
  theme: v.optional(text),
  determiner: v.optional(text),
  colours: v.optional(v.pipe(v.string(), v.regex(/^[s.-]*$/))),
  translation: v.optional(text),
} satisfies Record<keyof Entry, v.GenericSchema>;

export const ENTRY_FIELDS = Object.keys(entryFields) as (keyof Entry)[];

/** An entry's own fields, without what a list or a level adds to them. */
export function entryOf(entry: Entry): Entry {
  const fields = ENTRY_FIELDS.flatMap((field) => (entry[field] === undefined ? [] : [[field, entry[field]]]));
  return Object.fromEntries(fields);
}

export const ruleFields = {
  lives: v.pipe(v.nullable(v.number()), v.check(isValidLives)),
  accents: v.picklist(ACCENTS),
};

const offer = v.picklist(OFFERS);

export const lessonOptions = v.object({
  ...ruleFields,
  drawing: v.picklist(DRAWINGS),
  shuffled: v.boolean(),
  lowerCase: v.boolean(),
  help: v.object({
    picture: offer,
    clue: offer,
    spokenWord: offer,
    firstLetter: v.boolean(),
    nudge: v.boolean(),
    write: flag,
    article: flag,
  }),
  asksResults: v.boolean(),
});

/** In version 1 the only choice of help was whether clues showed from the start. */
export function upgradeLessonOptions(options: unknown): Unchecked {
  const { cluesShown, ...rest } = v.parse(v.looseObject({ cluesShown: v.boolean() }), options);
  const offer = cluesShown ? "given" : "asked";
  return { ...rest, help: { ...FREE_HELP, picture: offer, clue: offer }, asksResults: false };
}

export const board: v.GenericSchema<unknown, Board> = v.object({
  rules: v.object(ruleFields),
  opening: text,
  turns: v.array(v.object({ guess: text, pattern: text })),
  resigned: v.boolean(),
  writing: v.optional(v.object({ asksArticle: flag, written: v.optional(text), known: flag })),
});
