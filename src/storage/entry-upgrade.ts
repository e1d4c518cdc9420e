import type { WordLanguage } from "../core/language.js";
import type { Entry } from "../core/word.js";
import type { ReadWordFile } from "../words/files.js";
import { lookUp } from "../words/look-up.js";

/**
 * Earlier releases gave our nouns a gender but no determiner, so that their lists and links teach « un argent ».
 * Gives a function that adds ours to an entry that still has our gender. Offline, it changes nothing.
 */
export async function determinerMender(
  read: ReadWordFile,
  language: WordLanguage,
  entries: readonly Entry[],
): Promise<<Own extends Entry>(entry: Own) => Own> {
  const lacksOne = ({ gender, article, determiner }: Entry): boolean =>
    Boolean(gender && !article && !determiner);
  const words = entries.filter(lacksOne).map(({ word }) => word);
  const known = await lookUp(read, language, words).catch(() => undefined);
  return (entry) => {
    const ours = known?.get(entry.word);
    const isOurs = ours?.determiner && lacksOne(entry) && ours.gender === entry.gender;
    return isOurs ? { ...entry, determiner: ours.determiner } : entry;
  };
}
