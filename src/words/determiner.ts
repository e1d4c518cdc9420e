import { articlesOf } from "../core/articles.js";
import { type Entry, withArticle } from "../core/word.js";

/**
 * A word as the end of a game teaches it: « un pétale », « des ciseaux », « la neige », or with the teacher's
 * own article. Only French nouns have a gender, so any other word comes alone.
 */
export function withDeterminer(entry: Entry): string {
  return withArticle(articlesOf(entry)[0], entry.word);
}
