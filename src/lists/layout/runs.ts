import { bareWord, countBareWords, isSingleWord } from "../cell.js";
import { formsOf } from "../forms.js";
import { shareOf } from "../sample.js";

const NOTE = /\([^()]*\)|\[[^[\]]*\]/g;
const RUN_SEPARATOR = /[,;\t\n|•]|\s(?:[-–—/]|\d+[.)])(?=\s|,$)/g;
export const PAIR_SIGN = /\t|<?[-=–—]{1,20}>|[→⇒⟶↔≠]|\s[-–—]\s|\s?:{2,3}|\s:|:(?![/\d])|=|\n/;
const LONGEST_EXPRESSION = 4;
const JUDGED_CHARACTERS = 1000;

/** The words of « chat, chien, lapin ». */
export function* wordsOfRun(run: string): Generator<string> {
  let start = 0;
  for (const { 0: separator, index } of hideNotes(`${run},`).matchAll(RUN_SEPARATOR)) {
    const word = run.slice(start, index).trim().replace(/^\+ /, "");
    if (word) yield word;
    start = index + separator.length;
  }
}

/** How many words or expressions a text enumerates: none for a sentence, or for the forms of one word. */
export function runLength(text: string): number {
  const words = [...wordsOfRun(text.slice(0, JUDGED_CHARACTERS))];
  const areShort = words.every(
    (word) => countBareWords(word) <= LONGEST_EXPRESSION && !/[:=→]/.test(hideNotes(word)),
  );
  const areWords = shareOf(words, isSingleWord) >= 0.5 || words.length > LONGEST_EXPRESSION;
  return areShort && areWords && !areFormsOfOneWord(text) ? words.length : 0;
}

/** « l'acteur, l'actrice », « beau / belle ». */
export function areFormsOfOneWord(text: string): boolean {
  const [first = "", ...others] = text.split(/[,/]/, 10).map((form) => bareWord(form.trim()).toLowerCase());
  const forms = [first, ...formsOf(first, "fr")];
  const isForm = (other: string): boolean =>
    forms.includes(other) || (first.length > 4 && other.startsWith(first.slice(0, -1)));
  return others.length > 0 && others.every(isForm);
}

/** The two sides of « mot : indice », or the line alone. */
export function splitPair(line: string, sign = PAIR_SIGN): string[] {
  const found = sign.test(line) ? sign.exec(hideNotes(line)) : null;
  if (!found?.index) return [line];
  // A sign may be doubled, or followed by another.
  const clue = line
    .slice(found.index + found[0].length)
    .replace(/^(?:[:=]|\s*(?:[-=]*>|[:=→-])\s)/, "")
    .trim();
  return clue ? [line.slice(0, found.index).trim(), clue] : [line];
}

/** A separator between brackets separates nothing. */
export function hideNotes(line: string): string {
  return line.replace(NOTE, (note) => "x".repeat(note.length));
}
