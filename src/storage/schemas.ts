import * as v from "valibot";
import type { Board } from "../core/board.js";
import { LANGUAGES } from "../core/language.js";
import { DRAWINGS } from "../core/lesson.js";
import { ACCENTS } from "../core/letters.js";
import { isValidLives } from "../core/rules.js";
import { parseWord, printable } from "../core/word.js";

/** The pieces that stored formats share. Whatever passes them is safe to play and to print. */

export const text = v.pipe(v.string(), v.transform(printable));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const flag = v.optional(v.boolean());
export const language = v.picklist(LANGUAGES);
export const day = v.pipe(v.string(), v.isoDate());

export const word = v.pipe(
  v.string(),
  v.check((spelling) => {
    const parsed = parseWord(spelling);
    return parsed.ok && parsed.value === spelling;
  }),
);

export const entryFields = { word, article: v.optional(text), clue: v.optional(text) };

export const ruleFields = {
  lives: v.pipe(v.nullable(v.number()), v.check(isValidLives)),
  accents: v.picklist(ACCENTS),
};

export const lessonOptions = v.object({
  ...ruleFields,
  drawing: v.picklist(DRAWINGS),
  shuffled: v.boolean(),
  lowerCase: v.boolean(),
  cluesShown: v.boolean(),
});

export const board: v.GenericSchema<unknown, Board> = v.object({
  rules: v.object(ruleFields),
  opening: text,
  turns: v.array(v.object({ guess: text, pattern: text })),
  resigned: v.boolean(),
});
