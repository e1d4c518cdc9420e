import { hasBuiltInWords, type WordLanguage } from "../core/language.js";
import { spellingKey } from "../core/word.js";
import { CURATED_LEVELS, type ReadWordFile } from "./files.js";
import { loadEntries, loadListings, type WordEntry } from "./levels.js";

/**
 * Our entry for each of these words that we know, under the spelling given.
 * Case and ligatures do not matter, but accents do: « côte » is not « côté ».
 */
export async function lookUp(
  read: ReadWordFile,
  language: WordLanguage,
  words: readonly string[],
): Promise<Map<string, WordEntry>> {
  if (!hasBuiltInWords(language) || words.length === 0) return new Map();
  const keyOf = (word: string): string => spellingKey(word.normalize("NFC"));
  const wanted = new Set(words.map(keyOf));
  const listings = await loadListings(read, language, CURATED_LEVELS);
  const known = listings.filter(({ word }) => wanted.has(keyOf(word)));
  const entries = new Map(
    (await loadEntries(read, language, known)).map((entry) => [keyOf(entry.word), entry]),
  );
  return new Map(
    words.flatMap((word) => {
      const entry = entries.get(keyOf(word));
      return entry ? [[word, entry] as const] : [];
    }),
  );
}
