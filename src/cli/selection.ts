import { hasBuiltInWords, type Language } from "../core/language.js";
import type { Entry } from "../core/word.js";
import { SOUNDS_TEXT } from "../text/sounds.js";
import { USAGE_TEXT } from "../text/usage.js";
import { findTheme, hasEnoughWords, loadCatalog, themeSize } from "../words/catalog.js";
import { builtInDeck } from "../words/deck.js";
import { CURATED_LEVELS, LEVELS, type Level } from "../words/files.js";
import { defaultLevel, filterWords, isBySound, type Selection } from "../words/selection.js";
import type { SoundFilter } from "../words/sounds/choose.js";
import { GRAPHEMES, parseTaught } from "../words/sounds/progression.js";
import { parseSound, SOUND_NAMES, SOUNDS } from "../words/sounds/sounds.js";
import type { Call } from "./arguments.js";
import { CHOICE_FLAGS, type Flags } from "./flags.js";
import { warn } from "./output.js";
import { UsageError } from "./usage-error.js";
import { wordFileReader } from "./word-files.js";

/** Enough to recognise a list, without filling the screen. */
const MAX_WORDS_NAMED = 20;

/** The language of the built-in words to use. One that only a user's list can be in is refused. */
export function builtInLanguage({ wordLanguage }: Call): Language {
  if (hasBuiltInWords(wordLanguage)) return wordLanguage;
  throw new UsageError((text) => text.noBuiltInWords(wordLanguage));
}

/** Exactly the built-in words that the flags ask for. A choice with no word is refused. */
export async function selectionOf(call: Call): Promise<Selection> {
  const { flags } = call;
  const { length, letters, pictured } = flags;
  const level = flags.level ?? (flags.god ? undefined : defaultLevel(flags.theme));
  const theme = flags.theme && (await themeId(flags.theme, level, call));
  const bySound = isBySound(flags) && soundFilterOf(call);
  const selection = { language: builtInLanguage(call), level, theme, length, letters, pictured, ...bySound };
  const isFiltered = length !== undefined || letters || pictured || bySound;
  if (isFiltered && !(await hasWords(selection))) throw noWord(flags, await levelWithWords(selection));
  return selection;
}

/** Those of a user's words that the flags ask for. A choice with no word is refused. */
export async function filterList<Item extends Entry>(entries: readonly Item[], call: Call): Promise<Item[]> {
  const { flags } = call;
  const fitting = filterWords(entries, flags);
  const kept = isBySound(flags) ? await filterListBySound(fitting, call) : fitting;
  if (kept.length === 0) throw noWord(flags);
  return kept;
}

async function themeId(wanted: string, level: Level | undefined, call: Call): Promise<string> {
  const catalog = await loadCatalog(wordFileReader(), builtInLanguage(call));
  const theme = findTheme(catalog, wanted);
  if (!theme) {
    throw new UsageError((text) => text.unknownTheme(wanted, catalog.themes.map(({ id }) => id).join(", ")));
  }
  const size = themeSize(theme, level);
  if (level && size === 0) throw new UsageError((text) => text.noWordAtLevel(theme.id, level));
  if (!hasEnoughWords(theme, level)) warn(USAGE_TEXT[call.language].smallTheme(size));
  return theme.id;
}

async function hasWords(selection: Selection): Promise<boolean> {
  return (await builtInDeck(wordFileReader(), selection)).size > 0;
}

async function levelWithWords(selection: Selection): Promise<Level | undefined> {
  for (const level of LEVELS) if (await hasWords({ ...selection, level })) return level;
  return undefined;
}

function noWord(flags: Flags, otherLevel?: Level): UsageError {
  const { length, letters, pictured } = flags;
  const given = CHOICE_FLAGS.filter((flag) => flags[flag]).map((flag) =>
    flags[flag] === true ? `--${flag}` : `--${flag} ${flags[flag]}`,
  );
  return new UsageError((text) => {
    const cause =
      length && !letters && !pictured && !isBySound(flags)
        ? text.noWordOfLength(length)
        : text.noWordFits(given.join(" "));
    return otherLevel ? `${cause} ${text.tryLevel(otherLevel)}` : cause;
  });
}

/** What `--sound` and `--taught` ask for. A value that is unknown, or that could choose no word, is refused. */
function soundFilterOf({ flags, language, wordLanguage }: Call): SoundFilter {
  const text = SOUNDS_TEXT[language];
  const refuse = (sentence: string): never => {
    throw new UsageError(() => sentence);
  };
  const flag = flags.sound === undefined ? "--taught" : "--sound";
  if (wordLanguage !== "fr") refuse(text.onlyFrench(flag));
  if (flags.level === "dictionary") refuse(text.notInDictionary(flag));

  function soundNamed(typed: string): SoundFilter {
    const sound = parseSound(typed);
    if (sound) return sound;
    const spelled = SOUNDS.filter(({ spellings }) => spellings.includes(typed)).map(
      ({ id }) => `--sound ${id}`,
    );
    if (spelled.length > 0) refuse(text.spellingForSound(typed, spelled.join(", ")));
    return refuse(text.unknownSound(typed, SOUND_NAMES.join(", ")));
  }

  function graphemesNamed(typed: string): string[] {
    const taught = parseTaught(typed);
    return taught.ok ? taught.value : refuse(text.unknownGrapheme(taught.problem, GRAPHEMES.join(", ")));
  }

  return {
    ...(flags.sound !== undefined && soundNamed(flags.sound)),
    ...(flags.taught !== undefined && { taught: graphemesNamed(flags.taught) }),
  };
}

/** Only our own words are cut into sounds, so the others in a user's list are left out, and named. */
async function filterListBySound<Item extends Entry>(entries: readonly Item[], call: Call): Promise<Item[]> {
  const { chooseBySound } = await import("../words/sounds/choose.js");
  const { chosen, unknown } = await chooseBySound(
    wordFileReader(),
    CURATED_LEVELS,
    entries,
    soundFilterOf(call),
  );
  const named = unknown.slice(0, MAX_WORDS_NAMED).map(({ word }) => word);
  if (unknown.length > named.length) named.push("…");
  if (named.length > 0) warn(SOUNDS_TEXT[call.language].unknownWords(named.join(", ")));
  return chosen.map(({ spelling: _, ...entry }) => entry as unknown as Item);
}
