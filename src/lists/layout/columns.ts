import { LANGUAGES, WORD_LANGUAGES, type WordLanguage } from "../../core/language.js";
import { bareWord } from "../cell.js";
import type { Choices, Roles } from "../choices.js";
import { withoutAccents } from "../mask.js";
import type { Meaning } from "../names.js";
import { shareOf, spread } from "../sample.js";
import type { Block } from "../sheet.js";
import { type Profile, profileOf } from "./profile.js";

/** The least likely first. */
const NOT_WORDS: readonly (Meaning | undefined)[] = ["ticked", "picture", "other", "group", "clue"];
const SAMPLE_CELLS = 20_000;
const SAMPLE_ROWS = 300;
/** From this many words a cell, a column holds sentences. */
const SENTENCE_WORDS = 3.5;
const MOST = 0.7;

/**
 * The role of each column, with the words in the `chosen` one if any, and
 * the `clues` in the order that they would be taken.
 * `rivals` are the columns that could hold the words, when there are several: the user is asked.
 */
export function findColumns(
  { rows, names = [], wordFirst }: Block,
  { language, toPlay }: Choices,
  chosen?: number,
): { roles: Roles; clues: number[]; rivals: number[] } {
  const sample = names.length > 1 ? spread(rows, Math.min(SAMPLE_ROWS, SAMPLE_CELLS / names.length)) : [];
  const profiles = names
    .map((name, index) => profileOf(name, index, sample))
    .filter(({ count }) => count > 0);
  const candidates = wordCandidates(profiles, language);
  const [first, best] = [profiles[0], candidates[0]];
  if (!first || !best) return { roles: { word: 0 }, clues: [], rivals: [] };
  // « dog : chien » is never turned round unasked.
  const isTyped = wordFirst && first.isText && !first.role && best.role !== "word" && !best.namedLanguage;
  const word = profiles.find(({ index }) => index === chosen) ?? (isTyped ? first : best);
  const others = profiles.filter((one) => one !== word);
  const clues = findClues(others, word, wordFirst);
  const [clue] = clues;
  // Under « Español » then « Français », the page asks, and the terminal follows its language.
  const isGlossary =
    !toPlay && !wordFirst && clue && clue.index < word.index && [clue, word].every(namesOnlyLanguage);
  const isForeign = isTyped && first.language && best.language && first.language !== best.language;
  // When the column of words is missing, its clues are not played in its place.
  const isUnlikely = !isTyped && !best.namedLanguage && NOT_WORDS.includes(best.role);
  const untyped = isUnlikely ? profiles : wordFirst ? [] : candidates;
  const rivals = isGlossary ? [clue, word] : isForeign ? [first, best] : untyped;
  const indexOf = (role: Meaning): number | undefined =>
    role === word.role ? undefined : bestOfRole(others, role)[0]?.index;
  return {
    roles: {
      word: chosen ?? word.index,
      clue: clue?.index,
      group: indexOf("group"),
      picture: indexOf("picture"),
      ticked: indexOf("ticked"),
    },
    clues: clues.map(({ index }) => index),
    rivals: rivals.length > 1 ? rivals.map(({ index }) => index) : [],
  };
}

function namesOnlyLanguage({ namedLanguage, role }: Profile): boolean {
  return !role && WORD_LANGUAGES.some((playable) => playable === namedLanguage);
}

/** The columns that may hold the words, the best first. Each test narrows them, unless it would leave none. */
function wordCandidates(profiles: readonly Profile[], language: WordLanguage): readonly Profile[] {
  // « Définition en français » names the language, but not the words.
  let left = narrow(profiles, ({ role, wordCount }) => role !== "clue" || wordCount < SENTENCE_WORDS);
  left = narrow(
    left,
    ({ namedLanguage, role }) => namedLanguage === language && role !== "other" && role !== "group",
  );
  const [word] = bestOfRole(left, "word");
  if (word) return left.filter(({ role, rank }) => role === "word" && rank === word.rank);
  left = narrow(left, ({ isText }) => isText);
  for (const unlikely of NOT_WORDS) left = narrow(left, ({ role }) => role !== unlikely);
  const fullest = Math.max(...left.map(({ count }) => count));
  left = narrow(left, ({ count }) => count > fullest * MOST);
  left = narrow(left, ({ repeats }) => !repeats);
  // A translation has about as many words as its original, and a clue has more. The first column may hold phrases.
  const fewest = Math.min(...left.map(({ wordCount }) => wordCount));
  const [first] = left;
  left = narrow(
    left,
    (one) => one.wordCount < fewest * 1.5 || (one === first && one.wordCount < SENTENCE_WORDS),
  );
  return byLanguage(left, language);
}

/** The game's language, or failing that another that the game speaks. */
function byLanguage(profiles: readonly Profile[], language: WordLanguage): readonly Profile[] {
  // Spelling counts only when it shows two languages: « félin » merely looks more French than « chat ».
  const languages = new Set(profiles.map((one) => one.language).filter(Boolean));
  if (languages.size < 2)
    return narrow(
      profiles,
      (one) => (one.namedLanguage ?? language) === language && one.language !== "other",
    );
  const wanted = languages.has(language) ? language : LANGUAGES.find((known) => languages.has(known));
  return narrow(profiles, (one) => wanted !== undefined && one.language === wanted);
}

/** A column named as a clue, then another language, then any text. One that is half filled comes first. */
function findClues(profiles: readonly Profile[], word: Profile, wordFirst?: boolean): Profile[] {
  const isFilled = ({ count }: Profile): boolean => count * 2 >= word.count;
  const { namedLanguage: own } = word;
  // `en_singular` beside `fr` is a translation.
  const unnamed = profiles.filter(
    ({ role, namedLanguage = own }) => !role || (role === "other" && own && namedLanguage !== own),
  );
  const all = [
    ...bestOfRole(profiles, "clue"),
    ...profiles.filter(
      ({ role = "word", namedLanguage }) => role === "side" || (namedLanguage && role === "word"),
    ),
    ...(word.role === "clue" ? bestOfRole(profiles, "word") : []),
    ...unnamed
      .filter((one) => one.isText && !echoes(one, word))
      .sort((first, second) => Number(first.repeats) - Number(second.repeats)),
    // In « armistice : 1918 » the form says which is the clue, whatever it looks like. « 50 % » is no id either.
    ...unnamed.filter(
      ({ index, cells }) =>
        index === 1 && word.index === 0 && (wordFirst || /\d ?[%:€]/.test(cells[0] ?? "")),
    ),
  ];
  // A nearly empty column that repeats itself holds remarks.
  return [...all.filter(isFilled), ...all.filter(({ repeats }) => !repeats)];
}

/** Whether a column mostly repeats the word. What masking left of it would give the answer away. */
function echoes({ cells }: Profile, word: Profile): boolean {
  const lettersOf = (cell = ""): string =>
    withoutAccents(bareWord(cell.replace(/,.*/s, "")).toLowerCase()).replace(/\P{L}/gu, "");
  const startsInside = (one: string, other: string): boolean =>
    other.includes(one.slice(0, Math.ceil(Math.max(one.length, other.length) * MOST))) &&
    one.length >= other.length * MOST;
  const pairs = cells
    .map((cell, at) => [lettersOf(cell), lettersOf(word.cells[at])] as const)
    .filter((pair) => pair.every(Boolean));
  return shareOf(pairs, ([one, other]) => startsInside(one, other) || startsInside(other, one)) > 0.5;
}

function bestOfRole(profiles: readonly Profile[], role: Meaning): Profile[] {
  return profiles.filter((one) => one.role === role).sort((first, second) => first.rank - second.rank);
}

function narrow(profiles: readonly Profile[], test: (profile: Profile) => boolean): readonly Profile[] {
  const passing = profiles.filter(test);
  return passing.length > 0 ? passing : profiles;
}
