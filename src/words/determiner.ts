import { type Entry, withArticle } from "../core/word.js";

const INDEFINITE = { m: "un", f: "une" } as const;

/**
 * A word as the end of a game teaches it: « un pétale », « des ciseaux », or with the teacher's own article.
 * Only French nouns have a gender, so any other word comes alone.
 */
export function withDeterminer({ word, article, gender, plural }: Entry): string {
  return withArticle(article || (plural ? "des" : gender && INDEFINITE[gender]), word);
}
