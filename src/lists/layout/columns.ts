import { LANGUAGES, type WordLanguage } from "../../core/language.js";
import { bareWord, startsLikeHeading } from "../cell.js";
import { fold } from "../entry.js";
import { shareOf } from "../sample.js";
import type { Sheet } from "../sheet.js";
import { type Profile, profileColumns } from "./profile.js";

/** Columns count from 0. */
export interface Columns {
  readonly word: number;
  readonly clue?: number;
  readonly group?: number;
  readonly picture?: number;
  /** « À jouer », as the page exports it. */
  readonly ticked?: number;
  /** Another column could as well hold the words: `word` is a guess, so ask. */
  readonly ambiguous: boolean;
}

/** The least likely first. */
const NOT_WORDS: readonly Profile["role"][] = ["ticked", "picture", "other", "group", "clue"];
/** From this many words a cell, a column holds sentences. */
const SENTENCE_WORDS = 3.5;
/** A translation has about as many words as its original, and a clue has more. */
const MUCH_LONGER = 1.5;
/** The words fill their column, which cannot be much emptier than the fullest. */
const NEARLY_AS_FULL = 0.7;
/** Two spellings of a word differ by a few letters at most: « s'asseoir », « asseoir »; « cheval », « chevaux ». */
const SHARED_LETTERS = 0.7;
const ROWS_COMPARED = 20;

/** Which columns hold the words, the clues and the groups. With a chosen word column, those that go with it. */
export function findColumns(
  sheet: Sheet,
  language: WordLanguage,
  chosen: { readonly word?: number } = {},
): Columns {
  const profiles = profileColumns(sheet);
  const candidates = wordCandidates(profiles, language);
  const [usual] = candidates;
  const word = chosen.word ?? usual?.index ?? 0;
  const others = profiles.filter(
    ({ index, role }) =>
      index !== word && (role === "clue" || role === "group" || !echoes(sheet, word, index)),
  );
  const [picture] = bestOfRole(others, "picture");
  const [ticked] = bestOfRole(others, "ticked");

  // Under « Semaine 1 », « Semaine 2 »…, each column is a list of its own.
  const areLists = usual?.role === "group" && candidates.length > 1;
  const group = areLists ? undefined : bestOfRole(others, "group")[0];
  const isSwapped = usual && word === findClue(profiles.filter((one) => one !== usual))?.index;
  // In « armistice : 1918 » the form itself says which is the clue, whatever it looks like.
  const paired =
    sheet.wordFirst && word === 0 ? others.find(({ index, role }) => index === 1 && !role) : undefined;
  const clue = isSwapped ? usual : (findClue(others) ?? paired);
  const isUnlikely =
    (sheet.columns.length > 1 && !usual?.namedLanguage && NOT_WORDS.includes(usual?.role)) ||
    (usual?.role !== "word" && sheet.columns.filter(startsLikeHeading).length > 1);
  return {
    word,
    ...(clue && { clue: clue.index }),
    ...(group && { group: group.index }),
    ...(picture && { picture: picture.index }),
    ...(ticked && { ticked: ticked.index }),
    ambiguous: chosen.word === undefined && (isUnlikely || (candidates.length > 1 && !sheet.wordFirst)),
  };
}

/** The columns that may hold the words, the best first. Each test narrows them, unless it would leave none. */
function wordCandidates(profiles: readonly Profile[], language: WordLanguage): readonly Profile[] {
  const named = profiles.filter(
    ({ role, namedLanguage }) => role === "word" || (namedLanguage && role !== "other" && role !== "group"),
  );
  const inLanguage = narrow(named, ({ namedLanguage }) => namedLanguage === language);
  const [word] = bestOfRole(inLanguage, "word");
  // « Définition en français » names the language, but not the words.
  const definition = inLanguage.find((one) => one.role === "clue" && holdsSentences(one));
  const rest = narrow(profiles, (one) => one !== definition);
  if (definition) return byContent(rest, language);
  if (word) return inLanguage.filter(({ role, rank }) => role === "word" && rank === word.rank);
  return byContent(inLanguage[0]?.namedLanguage === language ? inLanguage : profiles, language);
}

function byContent(profiles: readonly Profile[], language: WordLanguage): readonly Profile[] {
  let left = narrow(profiles, ({ isText }) => isText);
  for (const unlikely of NOT_WORDS) left = narrow(left, ({ role }) => role !== unlikely);
  const named = left.filter(({ namedLanguage }) => namedLanguage);
  if (named.length > 1) return byLanguage(named, language);

  const fullest = Math.max(...left.map(({ filled }) => filled));
  left = narrow(left, ({ filled }) => filled > fullest * NEARLY_AS_FULL);
  left = narrow(left, ({ repeats }) => !repeats);
  const fewest = Math.min(...left.map(({ wordCount }) => wordCount));
  // Words usually come first, and may be phrases: « pomme de terre ; légume ».
  const [first] = left;
  left = narrow(
    left,
    (one) => one.wordCount < fewest * MUCH_LONGER || (one === first && !holdsSentences(one)),
  );
  return byLanguage(left, language);
}

/** The game's language, or failing that another that the game speaks. */
function byLanguage(profiles: readonly Profile[], language: WordLanguage): readonly Profile[] {
  // Spelling counts only when it shows two languages: « félin » merely looks more French than « chat ».
  const languages = new Set(profiles.map((one) => one.language).filter(Boolean));
  if (languages.size < 2) {
    return narrow(profiles, (one) => (one.namedLanguage ?? language) === language && !one.isOtherScript);
  }
  const wanted = languages.has(language) ? language : LANGUAGES.find((known) => languages.has(known));
  return narrow(profiles, (one) => wanted !== undefined && one.language === wanted);
}

function findClue(profiles: readonly Profile[]): Profile | undefined {
  const named = [
    ...bestOfRole(profiles, "clue"),
    ...profiles.filter(
      ({ role, namedLanguage }) => role === "side" || (namedLanguage && (role ?? "word") === "word"),
    ),
  ];
  const unnamed = profiles
    .filter(({ role, namedLanguage, isText }) => !role && !namedLanguage && isText)
    .sort((first, second) => Number(first.repeats) - Number(second.repeats));
  const all = [...named, ...unnamed];
  return all.find(({ filled }) => filled >= 0.5) ?? all[0];
}

/** Whether a column mostly repeats the word. What masking left of it would give the answer away. */
function echoes(sheet: Sheet, word: number, column: number): boolean {
  const lettersOf = (cell = ""): string => fold(bareWord(cell)).replace(/\P{L}/gu, "");
  const pairs = sheet.rows.slice(0, ROWS_COMPARED).filter(({ cells }) => cells[word] && cells[column]);
  return shareOf(pairs, ({ cells }) => areAlike(lettersOf(cells[word]), lettersOf(cells[column]))) > 0.5;
}

function areAlike(first: string, second: string): boolean {
  const shared = Math.ceil(Math.max(first.length, second.length) * SHARED_LETTERS);
  const startsInside = (one: string, other: string): boolean =>
    one.length >= shared && other.includes(one.slice(0, shared));
  return startsInside(first, second) || startsInside(second, first);
}

function holdsSentences({ wordCount }: Profile): boolean {
  return wordCount >= SENTENCE_WORDS;
}

function bestOfRole(profiles: readonly Profile[], role: Profile["role"]): Profile[] {
  return profiles.filter((one) => one.role === role).sort((first, second) => first.rank - second.rank);
}

function narrow(profiles: readonly Profile[], test: (profile: Profile) => boolean): readonly Profile[] {
  const passing = profiles.filter(test);
  return passing.length > 0 ? passing : profiles;
}
