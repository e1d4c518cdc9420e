import { isPicture, printable } from "../core/word.js";
import { parseEntry } from "./entry.js";

const PART_OF_SPEECH =
  /^(?:n|v|nom|noun|sub(?:s|st|stantif)?|verbe?|ver|vb|adj(?:ectif|ective)?|adv(?:erbe?)?|pron(?:om|oun)?|pr[ée]p(?:osition)?|conj(?:onction|unction)?|interj(?:ection)?|d[ée]t(?:erminant|erminer)?|num[ée]r(?:al)?|art(?:icle)?|masc(?:ulin|uline)?|f[ée]m(?:inin|inine)?|n?\.? ?[mf])(?:\.| commun| propre| masculin| féminin)*\d*$/i;
const NUMBER_OR_ID = /^[^\s\d]{0,12}\d\S*$|^[^\p{L}]*$|^https?:|^\S+\.(?:png|jpe?g|gif|svg|mp3|ogg|wav)$/iu;
const SECTION =
  "(?:semaine|liste|le[çc]on|s[ée]rie|s[ée]quence|s[ée]ance|module|dict[ée]e|chapitre|unit[ée]|p[ée]riode|jour|th[èe]me|niveau|groupe|week|list|lesson|unit|chapter|day|level|group|semana|lecci[óo]n|unidad|woche|lektion|kapitel|settimana|lezione|unità) ?(?:(?:n[°o] ?|#|du )?\\d+|\\b[a-h](?=$| ?[:–-]))";
const TITLE =
  "liste des? (?:mots|vocabulaire)|(?:les )?mots (?:de la (?:semaine|dict[ée]e)|à \\p{L}+|du pendu)|vocabulaire(?= \\S)|(?:word|spelling|vocabulary) list|spelling words|words of the week|(?:mots|words|titre|title)(?= ?:)|(?:(?:le|les|du) )?sons? [\\[«/(]\\S*";
/** Spelling lists are sorted by kind of word. Before a sentence, « verbes : » is a word and its clue. */
const KIND_OF_WORDS =
  "(?:les )?(?:noms(?: communs| propres)?|verbes|adjectifs|adverbes|(?:mots[ -])?invariables|mots[ -]outils|nouns|verbs|adjectives|adverbs)(?= ?: ?(?:\\S+ )?\\S* ?(?:[,;/–—-]|$))";
const NUMBERED = new RegExp(`^${SECTION}`, "iu");
const KIND = new RegExp(`^${KIND_OF_WORDS}`, "iu");
const HEADING = new RegExp(`^(?:#{1,7} |(?:${SECTION}|${TITLE}|${KIND_OF_WORDS})(?!\\p{L}))`, "iu");
/** The layout is found before the language is known. The mark of a verb counts as an article. */
const ANY_ARTICLE = /^(?:the|an?|to|se|el|l[oa]s|una|der|die|das|eine?|sich|lo|gli) /i;
const SPACES = /\p{Zs}+/gu;
const CALENDAR_NAME =
  /^(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|(?:mon|tues|wednes|thurs|fri|satur|sun)day|janvier|février|mars|avril|mai|juin|juillet|août|(?:septem|octo|novem|décem)bre|january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber)(?: \d.*)?$/i;
const SHORT_WEEK = /^(?:s|sem\.?|p|w|wk) ?\d\d?$/i;
const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{2,4})$/;
const TICKED = /^(?:vrai|true|oui|yes|ok|x|1|[✓✔☑☒✅]\uFE0F?)$/i;
const UNTICKED = /^(?:faux|false|non|no|0|[☐✗✘❌]\uFE0F?)$/i;
/** Tests look no further into a cell, so that a huge one costs no more than a normal one. */
const MAX_TESTED_LENGTH = 200;
const MAX_LABEL_LENGTH = 120;

export function isPartOfSpeech(cell: string): boolean {
  return cell.length < MAX_TESTED_LENGTH && PART_OF_SPEECH.test(cell.normalize("NFC"));
}

/** A number, a date, an id or a file name: neither a word nor a clue. */
export function isCode(cell: string): boolean {
  return NUMBER_OR_ID.test(cell.slice(0, MAX_TESTED_LENGTH));
}

/** « Semaine 3 », « Mots de la dictée », « Noms : chat, chien », « # Animaux ». */
export function startsLikeHeading(cell: string): boolean {
  // Word processors put a non-breaking space before a colon or a number.
  if (cell.search(SPACES) < 0) return false;
  return HEADING.test(cell.slice(0, MAX_TESTED_LENGTH).replace(SPACES, " ").normalize("NFC"));
}

/** « Semaine 3 », « S3 ». */
export function isNumberedSection(cell: string): boolean {
  return NUMBERED.test(cell.replace(SPACES, " ").normalize("NFC")) || SHORT_WEEK.test(cell);
}

/** « Verbes : courir ». */
export function startsWithKindOfWords(cell: string): boolean {
  return KIND.test(cell.replace(SPACES, " "));
}

export function isDate(cell: string): boolean {
  return DATE.test(cell);
}

/** « Semaine 3 », « S3 », « Lundi », a date. A day may be a word too: only its place tells. */
export function mayNameGroup(cell: string): boolean {
  return (
    startsLikeHeading(cell) ||
    isDate(cell) ||
    SHORT_WEEK.test(cell) ||
    CALENDAR_NAME.test(cell.normalize("NFC"))
  );
}

export function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell);
}

export function isAllCapitals(cell: string): boolean {
  return isCapitalised(cell) && !/\p{Ll}/u.test(cell);
}

/** A tick box, as a spreadsheet saves it or as people type it. */
export function isTickBox(cell: string): boolean {
  return TICKED.test(cell) || isUnticked(cell);
}

export function isUnticked(cell: string): boolean {
  return UNTICKED.test(cell);
}

/** One word, with or without its article: no phrase, number or part of speech. */
export function isSingleWord(text: string): boolean {
  return !isCode(text) && !isPicture(text) && !isPartOfSpeech(text) && countBareWords(text) === 1;
}

/** A title, a group or a column's name, fit to print, without the signs that marked it as one. */
export function toLabel(text: string): string {
  return printable(text.slice(0, MAX_LABEL_LENGTH))
    .replace(/^#+ (?:\d[\d.]*\. )?|^(?:titre|title) ?: | ?:$/gi, "")
    .replace(/^\[([^\]]{4,})\]$/, "$1");
}

/** The cell without its article and notes, or its start if it cannot be played. */
export function bareWord(cell: string): string {
  const parsed = parseEntry(cell);
  return parsed.ok ? parsed.value.word : cell.slice(0, MAX_TESTED_LENGTH);
}

/** « A » may be typed for « À », which is no article. */
export function countBareWords(cell: string): number {
  return countWords(bareWord(cell).replace(ANY_ARTICLE, (article) => (article === "A " ? article : "")));
}

export function countWords(text: string): number {
  return text.slice(0, MAX_TESTED_LENGTH).trim().split(/\s+/).length;
}
