import { wordKey } from "../core/letters.js";
import type { Entry } from "../core/word.js";
import { loadCatalog } from "../words/catalog.js";
import { builtInDeck } from "../words/deck.js";
import { filterWords, type Selection } from "../words/selection.js";
import type { Call } from "./arguments.js";
import { UsageError } from "./usage-error.js";
import { wordFileReader } from "./word-files.js";

/** The built-in words that the flags ask for. A choice with no word is refused. */
export async function selectionOf({ flags, language }: Call): Promise<Selection> {
  const { length } = flags;
  const level = flags.level ?? (flags.theme || flags.god ? undefined : "easy");
  const theme = flags.theme && (await themeId(flags.theme, { language, level }));
  const selection = { language, level, theme, length };
  if (length !== undefined && (await builtInDeck(wordFileReader(), selection)).size === 0) {
    throw new UsageError((text) => text.noWordOfLength(length));
  }
  return selection;
}

/** Takes a theme's id or its name, whatever the case and accents. */
async function themeId(wanted: string, { language, level }: Selection): Promise<string> {
  const { themes } = await loadCatalog(wordFileReader(), language);
  const key = wordKey(wanted, "fold");
  const theme = themes.find(({ id, name }) => wordKey(id, "fold") === key || wordKey(name, "fold") === key);
  if (!theme)
    throw new UsageError((text) => text.unknownTheme(wanted, themes.map(({ id }) => id).join(", ")));
  if (level === "dictionary" || (level && theme.counts[level] === 0)) {
    throw new UsageError((text) => text.noWordAtLevel(theme.id, level));
  }
  return theme.id;
}

/** A user's words of the length that the flags ask for. */
export function withLength<Item extends Entry>(
  entries: readonly Item[],
  { flags: { length } }: Call,
): readonly Item[] {
  const kept = filterWords(entries, { length });
  if (length !== undefined && kept.length === 0) throw new UsageError((text) => text.noWordOfLength(length));
  return kept;
}
