import { LANGUAGES, type WordLanguage } from "../../core/language.js";
import { bareWord } from "../cell.js";
import { withoutAccents } from "../mask.js";
import type { Meaning } from "../names.js";
import { shareOf, spread } from "../sample.js";
import type { Block } from "../sheet.js";
import { type Profile, profileOf } from "./profile.js";

export const ROLES = ["word", "clue", "group", "picture", "ticked"] as const;

export type ColumnRole = (typeof ROLES)[number];

/** The column that has each role, from 0. `ticked` is « À jouer », as the page exports it. */
export type Roles = { readonly word: number } & { readonly [Role in ColumnRole]?: number };

/** The least likely first. */
const NOT_WORDS: readonly (Meaning | undefined)[] = ["ticked", "picture", "other", "group", "clue"];
const SAMPLE_CELLS = 20_000;
const SAMPLE_ROWS = 300;
/** From this many words a cell, a column holds sentences. */
const SENTENCE_WORDS = 3.5;
/** Two spellings of a word differ by a few letters at most: « s'asseoir », « asseoir »; « cheval », « chevaux ». */
const MOST = 0.7;

/** The role of each column. `rivals` are those that could hold the words, when there are several: the user is asked. */
export function findColumns(
  { rows, names = [], wordFirst }: Block,
  language: WordLanguage,
  chosen?: number,
): { roles: Roles; rivals: number[] } {
  const sample =
    names.length > 1 ? spread(rows, Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / names.length))) : [];
  const profiles = names
    .map((name, index) =>
      profileOf(
        name,
        index,
        sample.map(({ cells }) => cells[index] ?? ""),
      ),
    )
    .filter(({ count }) => count > 0);
  const candidates = wordCandidates(profiles, language);
  const [best] = candidates;
  const isNamed = best?.role === "word" || best?.namedLanguage !== undefined;
  // « dog : chien » is never turned round unasked.
  const isTyped = wordFirst === true && !isNamed && profiles[0]?.isText === true && !profiles[0].role;
  const usual = isTyped ? profiles[0] : best;
  const word = profiles.find(({ index }) => index === chosen) ?? usual;
  const others = profiles.filter((one) => one !== word);
  const isSwapped =
    word !== usual &&
    word ===
      findClue(
        profiles.filter((one) => one !== usual),
        usual,
      );
  // In « armistice : 1918 » the form itself says which is the clue, whatever it looks like.
  const paired =
    (wordFirst || (names.length === 2 && /\d ?[%:€]/.test(others[0]?.cells[0] ?? ""))) && word?.index === 0
      ? others.find(({ index, role }) => index === 1 && !role)
      : undefined;
  const roles = {
    word: chosen ?? word?.index ?? 0,
    clue: (isSwapped ? usual : (findClue(others, word) ?? paired))?.index,
    // Under « Semaine 1 », « Semaine 2 »…, each column is a list of its own.
    group: word?.role === "group" ? undefined : bestOfRole(others, "group")[0]?.index,
    picture: bestOfRole(others, "picture")[0]?.index,
    ticked: bestOfRole(others, "ticked")[0]?.index,
  };
  const isForeign =
    usual?.language !== undefined && best?.language !== undefined && usual.language !== best.language;
  const isUnlikely = profiles.length > 1 && !isNamed && NOT_WORDS.includes(best?.role);
  const rivals = isTyped
    ? isForeign
      ? [usual, best]
      : []
    : isUnlikely
      ? profiles
      : wordFirst
        ? []
        : candidates;
  return { roles, rivals: chosen === undefined && rivals.length > 1 ? rivals.map(({ index }) => index) : [] };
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
  const named = left.filter(({ namedLanguage }) => namedLanguage);
  if (named.length > 1) return byLanguage(named, language);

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
function findClue(profiles: readonly Profile[], word: Profile | undefined): Profile | undefined {
  const isFilled = ({ count }: Profile): boolean => count * 2 >= (word?.count ?? 0);
  const all = [
    ...bestOfRole(profiles, "clue"),
    ...profiles.filter(
      ({ role, namedLanguage }) => role === "side" || (namedLanguage && (role ?? "word") === "word"),
    ),
    ...profiles
      .filter((one) => !one.role && !one.namedLanguage && one.isText && !echoes(one, word))
      .sort((first, second) => Number(first.repeats) - Number(second.repeats)),
  ];
  // A nearly empty column that repeats itself holds remarks.
  return all.find(isFilled) ?? all.find(({ repeats }) => !repeats);
}

/** Whether a column mostly repeats the word. What masking left of it would give the answer away. */
function echoes({ cells }: Profile, word: Profile | undefined): boolean {
  const lettersOf = (cell = ""): string =>
    withoutAccents(bareWord(cell.replace(/,.*/s, "")).toLowerCase()).replace(/\P{L}/gu, "");
  const startsInside = (one: string, other: string): boolean =>
    other.includes(one.slice(0, Math.ceil(Math.max(one.length, other.length) * MOST))) &&
    one.length >= other.length * MOST;
  const pairs = cells
    .map((cell, at) => [lettersOf(cell), lettersOf(word?.cells[at])] as const)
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

/** Gives a column a role. The column that had the role takes this one's, so that no choice loses the words. */
export function withRole(roles: Roles, column: number, role: ColumnRole | undefined): Roles {
  const before = ROLES.find((one) => roles[one] === column);
  const next = {
    ...roles,
    ...(before && { [before]: role && roles[role] }),
    ...(role && { [role]: column }),
  };
  return next.word === undefined ? roles : next;
}
