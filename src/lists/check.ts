import { ACCENTED_LETTERS } from "../core/alphabets.js";
import type { WordLanguage } from "../core/language.js";
import { capitals } from "../core/letters.js";
import type { Entry } from "../core/word.js";
import { countWords, isCapitalised, mayNameGroup, startsLikeHeading } from "./cell.js";
import type { Doubt } from "./doubts.js";
import { areFormsOfOneWord, runLength } from "./layout/runs.js";
import { maskClue } from "./mask.js";
import { shareOf, spread } from "./sample.js";

/** An entry, with its word as the file wrote it. */
export interface Candidate {
  readonly entry: Entry;
  readonly text: string;
  readonly row: { readonly line: number; readonly group?: string };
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
const PLAIN_WORD = /^[a-zà-ÿœ]+$/;
const PLURAL_OR_CAPITALS = /^\S+[sx]$|^\p{Lu}+$/u;
const MARKUP = /[<>{}\\|~^@*§•→]|^#|:\/\/|www\./;
/** What accents become when they are read in the wrong encoding. */
const GARBLED = /[ÃÂ][^\p{Lu}\w\s]|[‚ƒ„†‡ˆ‰‹˜™¤]|\p{Ll}(?:[ŽŠŸŒÏ]|[“”]\p{Ll})|^[ŽŠ]\p{Ll}*$/u;
const LABEL =
  /^(?:consignes?|exemples?|ex|remarques?|attention|notes?|nb|source|objectifs?|rappel|astuce|règle|date|classe|niveau|thème|titre|vocabulaire|définition|synonymes?|contraires?|examples?|instructions?|topic)$/i;

/** An entry beside its neighbours. */
interface Compared extends Candidate {
  /** Whether most of the neighbours have a trait. */
  readonly isUsual: (trait: Trait) => boolean;
  /** Whether the entry has a trait that most of them lack. */
  readonly hasRare: (trait: Trait) => boolean;
}

/** The last check: it says why an entry may be no word to guess, judged beside its neighbours and its language. */
export function judgeAmong(
  neighbours: readonly Candidate[],
  language: WordLanguage,
): (candidate: Candidate) => Doubt | undefined {
  const sample = spread(neighbours, JUDGED_ENTRIES);
  const usual = (Object.keys(TRAITS) as Trait[]).filter((trait) => shareOf(sample, TRAITS[trait]) > 0.5);
  // Under many headings that have a line or two each, the phrases explain the headings.
  const topics = new Set(sample.flatMap(({ row: { group } }) => (group && !mayNameGroup(group) ? group : [])))
    .size;
  const isProse = topics > 2 && sample.length < topics * 3;
  const isUsual = (trait: Trait): boolean => usual.includes(trait);
  // English borrows its accents from French.
  const accented = ACCENTED_LETTERS[language === "en" ? "fr" : language];
  const foreign = new RegExp(`(?![A-Zʼ${accented}])\\p{L}`, "u");
  // Putting a whole dictionary in capitals is slow, and few words need it.
  const mayBeForeign = new RegExp(`[^ -~${accented.toLowerCase()}]`);
  const isForeign = ({ entry }: Candidate): boolean =>
    mayBeForeign.test(entry.word) && foreign.test(capitals(entry.word));
  // Several such words make a list in another language, or a dictionary.
  const isMixed =
    neighbours.filter((one) => isForeign(one) && !GARBLED.test(one.entry.word)).length > 2 ||
    sample.every(isForeign);
  const labels = findLabels(sample);
  const sentences = findSentences(sample);

  return (candidate) => {
    const { entry, text } = candidate;
    if (GARBLED.test(entry.word) && (isForeign(candidate) || /\P{L}|.[ŒÏ]/u.test(entry.word)))
      return "garbled";
    if (!isMixed && isForeign(candidate)) return "letters";
    if (spellsWord(entry, language)) return "clue";
    if (sentences.has(candidate)) return "sentence";
    if (PLAIN_WORD.test(text)) return undefined;
    if (MARKUP.test(entry.word)) return "markup";
    const compared = {
      ...candidate,
      isUsual,
      hasRare: (trait: Trait) => !isUsual(trait) && TRAITS[trait](candidate),
    };
    if (labels.has(text) || isLabel(compared)) return "label";
    // A row that has a clue, as its neighbours do, was written as an entry.
    if (entry.clue && isUsual("clue"))
      return text.includes("\n") && runLength(text) > 1 ? "several" : undefined;
    if (isUsual("phrase") ? isProse && TRAITS.phrase(candidate) : isSentence(compared)) return "sentence";
    if (!isUsual("phrase") && compared.hasRare("separator") && !areFormsOfOneWord(entry.word))
      return "several";
    return compared.hasRare("digit") ? "label" : undefined;
  };
}

/** Words with a capital that their place betrays: « Q : » on every other line, « Fruits » above a paragraph, or a title. */
function findLabels(sample: readonly Candidate[]): Set<string> {
  const capitalised = sample.filter(TRAITS.capital);
  const lines = new Set(sample.map(({ row }) => row.line));
  const labels = capitalised.filter(({ text, entry, row: { line } }) => {
    const count = capitalised.filter((other) => other.text === text).length;
    if (count > 1 && entry.clue) return LABEL.test(text) || count > sample.length / 4;
    if (lines.has(line - 1) || capitalised.length >= sample.length * 0.4) return false;
    const isTitle =
      line === sample[0]?.row.line && !lines.has(line + 1) && lines.has((sample[1]?.row.line ?? 0) + 1);
    return entry.clue ? isTitle : lines.has(line + 1) && PLURAL_OR_CAPITALS.test(text);
  });
  return new Set(labels.map(({ text }) => text));
}

/** The pieces of lines that were taken for runs, but are written as sentences unlike the rest: « Lis, copie, relis. » */
function findSentences(sample: readonly Candidate[]): Set<Candidate> {
  // A line's pieces follow one another. Its number comes again in other tabs and in tables side by side.
  const lines: Candidate[][] = [];
  for (const one of sample) {
    const open = lines.at(-1);
    if (open?.[0]?.row.line === one.row.line) open.push(one);
    else lines.push([one]);
  }
  const isEnd = (piece: Candidate): boolean => TRAITS.punctuation(piece) && !TRAITS.capital(piece);
  const pieces = lines.filter((line) => line.slice(0, 1).some(TRAITS.capital) && line.some(isEnd)).flat();
  return new Set(pieces.length <= sample.length / 2 ? pieces : []);
}

/** « Semaine 2 », « loup : », or a capital among words that have none, on a row of another form than theirs. */
function isLabel({ entry: { word, article, clue }, hasRare, isUsual }: Compared): boolean {
  if (!clue && (hasRare("colon") || startsLikeHeading(word))) return true;
  const hasOtherForm = clue
    ? !isUsual("clue") || runLength(clue) > 2
    : isUsual("clue") && article !== undefined;
  return hasRare("capital") && (hasOtherForm || LABEL.test(word));
}

/** « Père Noël » and « au fur et à mesure » are none. */
function isSentence({ entry, text, hasRare }: Compared): boolean {
  const words = countWords(entry.word);
  const isLong = words > (isCapitalised(text) ? 3 : 5);
  const endsInLowerCase = / \p{Ll}\S*$/u.test(entry.word);
  return words > 1 && (hasRare("punctuation") || (endsInLowerCase && (hasRare("capital") || isLong)));
}

/** Whether a clue is nothing but the word in another form: « chats », « c-h-a-t ». */
function spellsWord({ word, clue }: Entry, language: WordLanguage): boolean {
  if (!clue || word.length < 4 || clue.length > word.length * 2 + 2) return false;
  const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");
  return lettersOf(clue) === lettersOf(word) || /^___\W*$/.test(maskClue(clue, word, language));
}
