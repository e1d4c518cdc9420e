import { ACCENTED_LETTERS } from "../core/alphabets.js";
import type { WordLanguage } from "../core/language.js";
import { capitals } from "../core/letters.js";
import type { Entry } from "../core/word.js";
import { countWords, isCapitalised } from "./cell.js";
import type { Doubt } from "./doubts.js";
import type { RowReading } from "./entries.js";
import { areFormsOfOneWord, runLength } from "./layout/runs.js";
import { maskClue } from "./mask.js";
import { shareOf, spread } from "./sample.js";

/** A row that gave an entry. */
export type Candidate = RowReading<Entry>;

/** What an entry may have that words usually lack. It is a doubt only where its neighbours do lack it. */
const TRAITS = {
  capital: ({ entry, text }) => isCapitalised(entry.article ?? text.replace(/^\P{L}+/u, "")),
  phrase: ({ entry }) => countWords(entry.word) > 2,
  punctuation: ({ text }) => /[.!?…]$/.test(text),
  digit: ({ entry }) => /\d/.test(entry.word),
  colon: ({ text }) => /[:=]/.test(text.replace(/\(.*\)/, "")),
  separator: ({ entry, text }) => /[,;/]| [-–—] /.test(entry.word) || text.includes("\n"),
  /** « Lis, copie, relis. » */
  inSentence: ({ row }) => /^\p{Lu}[^:,]{0,60}, \p{Ll}[^:]{0,200}[.!?]$/u.test(row.run ?? ""),
  clue: ({ entry }) => entry.clue !== undefined,
} satisfies Record<string, (candidate: Candidate) => boolean>;

type Trait = keyof typeof TRAITS;

const JUDGED_ENTRIES = 500;
const PLAIN_WORD = /^[a-zà-ÿœ]+$/;
const MARKUP = /[<>{}\\|~^@*`§•→]|^#|:\/\/|www\./;
/** What accents become when they are read in the wrong encoding. */
const GARBLED = /[ÃÂ][^\p{Lu}\w\s]|[‚ƒ„†‡ˆ‰‹˜™¤]|\p{Ll}(?:[ŽŠŸŒÏ]|[“”]\p{Ll})|^[ŽŠ]\p{Ll}*$/u;
const LABEL =
  /^(?:consignes?|exemples?|ex|remarques?|attention|notes?|nb|source|objectifs?|rappel|astuce|règle|date|classe|niveau|thème|titre|vocabulaire|dictée|définition|synonymes?|contraires?|examples?|instructions?|topic)$/i;

/** The last check: it says why an entry may be no word to guess, judged beside its neighbours and its language. */
export function judgeAmong(
  neighbours: readonly Candidate[],
  language: WordLanguage,
): (candidate: Candidate) => Doubt | undefined {
  const sample = spread(neighbours, JUDGED_ENTRIES);
  const usual = (Object.keys(TRAITS) as Trait[]).filter((trait) => shareOf(sample, TRAITS[trait]) > 0.5);
  const judgeLetters = lettersAmong(neighbours, language);
  const labels = new Set(findLabels(sample).map(({ text }) => text));
  return (candidate) => {
    const { entry, text } = candidate;
    const doubt = judgeLetters(entry.word) ?? (spellsWord(entry, language) ? "clue" : undefined);
    if (doubt || (PLAIN_WORD.test(text) && !candidate.row.run)) return doubt;
    if (MARKUP.test(entry.word)) return "markup";
    return judgeForm(candidate, usual) ?? (labels.has(text) ? "label" : undefined);
  };
}

function lettersAmong(
  neighbours: readonly Candidate[],
  language: WordLanguage,
): (word: string) => Doubt | undefined {
  // English borrows its accents from French.
  const accented = ACCENTED_LETTERS[language === "en" ? "fr" : language];
  const oddSign = new RegExp(`[^ -~’${accented}]`, "i");
  const foreign = new RegExp(`(?![A-Zʼ${accented}])\\p{L}`, "u");
  const odd = neighbours.filter(({ entry }) => oddSign.test(entry.word)).map(({ entry }) => entry.word);
  const isGarbledFile = odd.some((word) => GARBLED.test(word));
  const foreigners = new Set(odd.filter((word) => foreign.test(capitals(word))));
  // Several such words make a list in another language, or a dictionary.
  const isMixed = foreigners.size > 2 || foreigners.size === neighbours.length;
  return (word) => {
    if (GARBLED.test(word) || (isGarbledFile && oddSign.test(word))) return "garbled";
    return !isMixed && foreigners.has(word) ? "letters" : undefined;
  };
}

/** Words with a capital that their place betrays: « Q : » on every other line, « Fruits » above a paragraph, or a title. */
function findLabels(sample: readonly Candidate[]): Candidate[] {
  const lines = new Set(sample.map(({ row }) => row.line));
  const topsParagraph = ({ row }: Candidate): boolean => !lines.has(row.line - 1) && lines.has(row.line + 1);
  const capitalised = sample.filter(TRAITS.capital);
  const countOf = (text: string): number => capitalised.filter((other) => other.text === text).length;
  const repeated = capitalised.filter(
    ({ text, entry }) => entry.clue && countOf(text) > Math.max(1, sample.length / 4),
  );
  const bare = sample.filter(({ entry }) => !entry.clue);
  const headClues = bare.every((one) => topsParagraph(one) && TRAITS.capital(one) && !one.row.isItem);
  const rare = capitalised.length < sample.length * 0.4 ? capitalised : [];
  const names = rare.filter(({ entry }) => !entry.clue && /^\S+[sx]$|^\p{Lu}+$/u.test(entry.word));
  const [first, second] = sample;
  const title = rare.filter(
    (one) => one === first && second && second.row.line > one.row.line && topsParagraph(second),
  );
  return [repeated, headClues ? bare : [], names.some(topsParagraph) ? names : [], title].flat();
}

/** « Père Noël » and « au fur et à mesure » raise no doubt, even among single words. */
function judgeForm(candidate: Candidate, usual: readonly Trait[]): Doubt | undefined {
  const { word, article, clue } = candidate.entry;
  const hasRare = (trait: Trait): boolean => !usual.includes(trait) && TRAITS[trait](candidate);
  if (hasRare("inSentence")) return "sentence";
  const hasOtherForm = usual.includes("clue") ? !clue && article !== undefined : clue !== undefined;
  if (hasRare("capital") && (hasOtherForm || LABEL.test(word))) return "label";
  // A row that has a clue, as its neighbours do, was written as an entry.
  if (clue && usual.includes("clue")) return candidate.text.includes("\n") ? "several" : undefined;
  if (hasRare("colon")) return "label";
  if (TRAITS.separator(candidate) && runLength(word) > 2) return "several";
  if (!usual.includes("phrase")) {
    const isLong = countWords(word) > (hasRare("punctuation") || TRAITS.capital(candidate) ? 3 : 5);
    const isClosed = hasRare("punctuation") && TRAITS.capital(candidate) && word.includes(" ");
    if (isClosed || (/ \p{Ll}\S*$/u.test(word) && (isLong || hasRare("capital")))) return "sentence";
    if (hasRare("separator") && !areFormsOfOneWord(word)) return "several";
  }
  return hasRare("digit") ? "label" : undefined;
}

/** Whether a clue is nothing but the word in another form: « chats », « c-h-a-t ». */
function spellsWord({ word, clue }: Entry, language: WordLanguage): boolean {
  if (!clue || word.length < 4 || clue.length > word.length * 2 + 2) return false;
  const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");
  return lettersOf(clue) === lettersOf(word) || /^___\W*$/.test(maskClue(clue, word, language));
}
