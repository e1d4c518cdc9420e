import { LANGUAGES } from "../core/language.js";
import { findTheme, loadCatalog } from "./catalog.js";
import { dailyEntry } from "./daily.js";
import { dayOf, isDay } from "./days.js";
import { LEVELS } from "./files.js";
import { readFromModules as read } from "./modules.js";
import { publish } from "./published.js";
import { defaultLevel, drawWords, selectWords } from "./selection.js";
import type { SoundFilter } from "./sounds/choose.js";
import { GRAPHEMES, parseTaught } from "./sounds/progression.js";
import { parseSound, SOUND_NAMES } from "./sounds/sounds.js";

// The public types spell out their choices, so that the snapshot of the API pins them.

/** A built-in word, ready for `newGame`. A field with no value is left out. */
export interface Word {
  readonly word: string;
  readonly clue?: string;
  /** The `id` of one of `loadThemes`. */
  readonly theme?: string;
  /** One emoji. */
  readonly picture?: string;
  /** Of a French noun, unless it takes both. */
  readonly gender?: "m" | "f";
  /** Set for a noun that has no singular: « des ciseaux ». */
  readonly plural?: boolean;
  /** What is taught in place of « un » or « une » with a French noun that is not counted: « la » for neige. */
  readonly determiner?: string;
  /** A French word in English, an English word in French. */
  readonly translation?: string;
  readonly level?: WordOptions["level"];
  readonly partOfSpeech?:
    | "noun"
    | "verb"
    | "adjective"
    | "adverb"
    | "interjection"
    | "numeral"
    | "preposition"
    | "conjunction"
    | "pronoun"
    | "determiner";
}

export interface WordOptions {
  readonly language: "fr" | "en";
  /** `easy` by default; with a theme, every curated word that fits. */
  readonly level?: "first" | "easy" | "medium" | "hard" | "dictionary";
  /** The id or the name of one of `loadThemes`. */
  readonly theme?: string;
  /** The number of blanks. */
  readonly length?: number;
  /** Text that the spelling holds, in either case but with the same accents. */
  readonly letters?: string;
  /** Only the words that have a picture. */
  readonly pictured?: boolean;
  /** A sound that is heard in a French word, by its name in class: `o` is in vélo, jaune and bateau. */
  readonly sound?: string;
  /** French words made only of these graphemes: `["a", "l", "ou", "c=s"]`, or `"a,l,ou,c=s"`. */
  readonly taught?: string | readonly string[];
  /** At most this many, drawn at random. */
  readonly count?: number;
  /** The same seed, options and release draw the same words. */
  readonly seed?: string;
}

export interface WordTheme {
  readonly id: string;
  readonly name: string;
  /** One emoji. */
  readonly picture: string;
}

type Check = [accepts: (value: unknown) => boolean, expected: string];

const oneOf = (choices: readonly unknown[]): Check => [
  (value) => choices.includes(value),
  choices.join(", "),
];
const TEXT: Check = [(value) => typeof value === "string", "a string"];
const POSITIVE: Check = [(value) => Number.isInteger(value) && Number(value) > 0, "a whole number above 0"];
const DAY: Check = [(value) => typeof value === "string" && isDay(value), "a date such as 2027-01-31"];

const CHECKS: Readonly<Record<keyof WordOptions, Check>> = {
  language: oneOf(LANGUAGES),
  level: oneOf(LEVELS),
  theme: TEXT,
  length: POSITIVE,
  letters: TEXT,
  pictured: oneOf([true, false]),
  sound: [(value) => typeof value === "string" && parseSound(value) !== undefined, SOUND_NAMES.join(", ")],
  taught: [(value) => parseTaught(String(value)).ok, `some of ${GRAPHEMES.join(", ")}`],
  count: POSITIVE,
  seed: TEXT,
};

function check(name: string, value: unknown, [accepts, expected]: Check): void {
  if (!accepts(value)) throw new RangeError(`bad ${name} ${JSON.stringify(value)}: expected ${expected}`);
}

/** In plain JavaScript, a misspelled option would otherwise give the wrong words in silence. */
function checkOptions(options: WordOptions): void {
  check("language", options?.language, CHECKS.language);
  for (const [name, value] of Object.entries(options)) {
    check("option", name, oneOf(Object.keys(CHECKS)));
    if (value !== undefined) check(name, value, CHECKS[name as keyof WordOptions]);
  }
}

function soundFilter({ language, level, sound, taught }: WordOptions): SoundFilter {
  if (sound === undefined && taught === undefined) return {};
  if (language !== "fr" || level === "dictionary") {
    throw new RangeError("sound and taught are for French words, at any level but dictionary");
  }
  const graphemes = parseTaught(String(taught));
  return { ...parseSound(sound ?? ""), taught: graphemes.ok ? graphemes.value : undefined };
}

async function themeId(language: WordOptions["language"], wanted: string): Promise<string> {
  const catalog = await loadCatalog(read, language);
  const id = findTheme(catalog, wanted)?.id ?? wanted;
  check("theme", id, oneOf(catalog.themes.map((theme) => theme.id)));
  return id;
}

/** The words that `pendu words` prints for the same choices. None may fit. */
export async function loadWords(options: WordOptions): Promise<Word[]> {
  checkOptions(options);
  const { language, length, letters, pictured, count, seed = String(Math.random()) } = options;
  const theme = options.theme && (await themeId(language, options.theme));
  const level = options.level ?? defaultLevel(theme);
  const selection = { language, level, theme, length, letters, pictured, ...soundFilter(options) };
  return (await (count ? drawWords(read, selection, count, seed) : selectWords(read, selection))).map(
    publish,
  );
}

export async function loadThemes(language: WordOptions["language"]): Promise<WordTheme[]> {
  check("language", language, CHECKS.language);
  const { themes } = await loadCatalog(read, language);
  return themes.map(({ id, name, picture }) => ({ id, name, picture }));
}

/** The word of a day, written `2027-01-31`. By default it is today, in local time. */
export async function dailyWord(
  language: WordOptions["language"],
  day: string = dayOf(new Date()),
): Promise<Word> {
  check("language", language, CHECKS.language);
  check("day", day, DAY);
  const [entry, catalog] = await Promise.all([dailyEntry(read, language, day), loadCatalog(read, language)]);
  return publish({ ...entry, theme: entry.theme && findTheme(catalog, entry.theme)?.id });
}
