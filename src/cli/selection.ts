import { hasBuiltInWords, type Language } from "../core/language.js";
import type { Entry } from "../core/word.js";
import { USAGE_TEXT } from "../text/usage.js";
import { findTheme, hasEnoughWords, loadCatalog, themeSize } from "../words/catalog.js";
import { builtInDeck } from "../words/deck.js";
import { LEVELS, type Level } from "../words/files.js";
import { defaultLevel, filterWords, type Selection } from "../words/selection.js";
import type { Call } from "./arguments.js";
import { CHOICE_FLAGS, type Flags } from "./flags.js";
import { warn } from "./output.js";
import { UsageError } from "./usage-error.js";
import { wordFileReader } from "./word-files.js";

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
  const selection = { language: builtInLanguage(call), level, theme, length, letters, pictured };
  const isFiltered = length !== undefined || letters || pictured;
  if (isFiltered && !(await hasWords(selection))) throw noWord(flags, await levelWithWords(selection));
  return selection;
}

/** Those of a user's words that the flags ask for. A choice with no word is refused. */
export function filterList<Item extends Entry>(entries: readonly Item[], { flags }: Call): readonly Item[] {
  const kept = filterWords(entries, flags);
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
      length && !letters && !pictured ? text.noWordOfLength(length) : text.noWordFits(given.join(" "));
    return otherLevel ? `${cause} ${text.tryLevel(otherLevel)}` : cause;
  });
}
