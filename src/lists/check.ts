import { ACCENTED_LETTERS } from "../core/alphabets.js";
import type { WordLanguage } from "../core/language.js";
import { capitals } from "../core/letters.js";
import type { Entry } from "../core/word.js";
import { countWords, isCapitalised, startsLikeHeading } from "./cell.js";
import type { Doubt } from "./doubts.js";
import { areFormsOfOneWord, runLength } from "./layout/runs.js";
import { maskClue } from "./mask.js";
import { shareOf, spread } from "./sample.js";

/** An entry, with its word as the file wrote it. */
export interface Candidate {
  readonly entry: Entry;
  readonly text: string;
  readonly row: { readonly line: number };
}

/** What an entry may have that words usually lack. It is a doubt only where its neighbours do lack it. */
const TRAITS = {
  capital: ({ entry, text }) => isCapitalised(entry.article ?? text.replace(/^\P{L}+/u, "")),
  phrase: ({ entry }) => countWords(entry.word) > 2,
  punctuation: ({ text }) => /[.!?…]$/.test(text),
  digit: ({ entry }) => /\d/.test(entry.word),
  colon: ({ text }) => /[:=]/.test(text.replace(/\(.*\)/, "")),
  separator: ({ entry, text }) => /[,;/\n]| [-–—] /.test(text.includes("\n") ? text : entry.word),
  clue: ({ entry }) => entry.clue !== undefined,
} satisfies Record<string, (candidate: Candidate) => boolean>;

type Trait = keyof typeof TRAITS;

const JUDGED_ENTRIES = 500;
const MARKUP = /[<>{}\\|~^@*§•→]|^#|:\/\/|www\./;
/** What accents become when they are read in the wrong encoding. */
const GARBLED = /[ÃÂ][^\p{Lu}\w\s]|[‚ƒ„†‡ˆ‰‹˜™¤]|\p{Ll}[ŽŠŸ]|^[ŽŠ]\p{Ll}*$/u;
const LABEL =
  /^(?:consignes?|exemples?|ex|remarques?|attention|notes?|nb|source|objectifs?|rappel|astuce|règle|date|classe|niveau|thème|définition|synonymes?|contraires?|examples?|instructions?|topic)$/i;

/** The last check: it says why an entry may be no word to guess, judged beside its neighbours and its language. */
export function judgeAmong(
  neighbours: readonly Candidate[],
  language: WordLanguage,
): (candidate: Candidate) => Doubt | undefined {
  const sample = spread(neighbours, JUDGED_ENTRIES);
  const rare = (Object.keys(TRAITS) as Trait[]).filter((trait) => shareOf(sample, TRAITS[trait]) <= 0.5);
  // English borrows its accents from French.
  const foreign = new RegExp(`(?![A-Zʼ${ACCENTED_LETTERS[language === "en" ? "fr" : language]}])\\p{L}`, "u");
  const isForeign = ({ entry }: Candidate): boolean =>
    /[^ -~]/.test(entry.word) && foreign.test(capitals(entry.word));
  // Several such words make a list in another language, or a dictionary.
  const isMixed = neighbours.filter(isForeign).length > 2 || sample.every(isForeign);
  const counts = new Map<string, number>();
  for (const { entry } of sample) counts.set(entry.word, (counts.get(entry.word) ?? 0) + 1);
  const hasFewCapitals = shareOf(sample, TRAITS.capital) < 0.4;
  let lines: Set<number> | undefined;
  const opensParagraph = ({ row: { line } }: Candidate): boolean => {
    lines ??= new Set(neighbours.map(({ row }) => row.line));
    return !lines.has(line - 1) && lines.has(line + 1);
  };

  return (candidate) => {
    const { entry, text } = candidate;
    if (GARBLED.test(entry.word) && (isForeign(candidate) || /\P{L}/u.test(entry.word))) return "garbled";
    if (!isMixed && isForeign(candidate)) return "letters";
    if (spellsWord(entry, language)) return "clue";
    if (/^[a-zà-ÿœ]+$/.test(text)) return undefined;
    if (MARKUP.test(entry.word)) return "markup";
    const has = (trait: Trait): boolean => rare.includes(trait) && TRAITS[trait](candidate);
    if (!entry.clue && (has("colon") || startsLikeHeading(entry.word))) return "label";
    if (
      has("capital") &&
      (LABEL.test(entry.word) ||
        has("clue") ||
        (!entry.clue && !rare.includes("clue") && entry.article) ||
        runLength(entry.clue ?? "") > 2)
    )
      return "label";
    // « Q : … », « R : … ».
    if (
      entry.clue &&
      TRAITS.capital(candidate) &&
      (counts.get(entry.word) ?? 0) > (LABEL.test(entry.word) ? 1 : Math.max(1, sample.length / 4))
    )
      return "label";
    // A row that has a clue, as its neighbours do, was written as an entry.
    if (entry.clue && !has("clue")) return text.includes("\n") && runLength(text) > 1 ? "several" : undefined;
    const words = countWords(entry.word);
    const readsAsSentence =
      has("punctuation") ||
      (has("capital") && / \p{Ll}+$/u.test(entry.word)) ||
      (has("phrase") && words > (isCapitalised(text) ? 3 : 5) && / \p{Ll}\S*$/u.test(text));
    if (words > 1 && readsAsSentence && rare.includes("phrase")) return "sentence";
    if (has("separator") && rare.includes("phrase") && !areFormsOfOneWord(entry.word)) return "several";
    const headsList =
      has("capital") && hasFewCapitals && /^\S+[sx]$|^\p{Lu}+$/u.test(text) && opensParagraph(candidate);
    return has("digit") || headsList ? "label" : undefined;
  };
}

/** Whether a clue is nothing but the word in another form: « chats », « c-h-a-t ». */
function spellsWord({ word, clue }: Entry, language: WordLanguage): boolean {
  if (!clue || word.length < 4 || clue.length > word.length * 2 + 2) return false;
  const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");
  return lettersOf(clue) === lettersOf(word) || /^___\W*$/.test(maskClue(clue, word, language));
}
