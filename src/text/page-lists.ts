import type { Language } from "../core/language.js";
import { describeDate } from "./dates.js";
import { en } from "./en/page-lists.js";
import { fr } from "./fr/page-lists.js";
import type { Translations } from "./grammar.js";

export const TEACHER_TEXT: Translations<typeof fr> = { fr, en };

/** « Liste du 25 décembre », for a list that has no better name. */
export function titleOfDay(day: Date, language: Language): string {
  return TEACHER_TEXT[language].listOf(describeDate(day, language, "noYear"));
}
