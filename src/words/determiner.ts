import { type Entry, withArticle } from "../core/word.js";

const INDEFINITE = { m: "un", f: "une" } as const;

/** There is only one of each: « une droite » would be a line, and « un nord » nothing. */
const DEFINITE = new Map(
  Object.entries({
    droite: "la",
    gauche: "la",
    nord: "le",
    sud: "le",
    est: "l'",
    ouest: "l'",
    faim: "la",
    soif: "la",
  }),
);

/**
 * A word as the end of a game teaches it: « un pétale », « des ciseaux », or with the teacher's own article.
 * Only French nouns have a gender, so any other word comes alone.
 */
export function withDeterminer({ word, article, gender, plural }: Entry): string {
  return withArticle(
    article || (plural ? "des" : gender && (DEFINITE.get(word) ?? INDEFINITE[gender])),
    word,
  );
}
