import { type Entry, printable, spellingKey, withArticle } from "./word.js";

const FRENCH_ARTICLES = {
  m: { indefinite: "un", unelided: ["le", "du"] },
  f: { indefinite: "une", unelided: ["la", "de la"] },
} as const;
const ELIDED = ["l'", "de l'"];
const STARTS_WITH_VOWEL = /^[aeiouàâéèêîôœ]/i;
/** The spelling does not tell « le hibou » from « l'homme », nor « le ouistiti » from « l'ours ». */
const MAY_ELIDE_OR_NOT = /^(h|y|ou[ia]|onz)/i;

function frenchArticles({ word, gender, plural }: Entry): string[] {
  if (plural) return ["des", "les"];
  if (!gender) return [];
  const { indefinite, unelided } = FRENCH_ARTICLES[gender];
  if (MAY_ELIDE_OR_NOT.test(word)) return [indefinite, ...unelided, ...ELIDED];
  return [indefinite, ...(STARTS_WITH_VOWEL.test(word) ? ELIDED : unelided)];
}

/** Every article that is right before this word. The first is the one to teach: the teacher's own, if any. */
export function articlesOf(entry: Entry): string[] {
  return [entry.article || [], entry.determiner || [], frenchArticles(entry)].flat();
}

/** What a player typed, without the word's article if they typed that too. */
export function withoutArticle(entry: Entry, typed: string): string {
  const whole = spellingKey(printable(typed));
  const openings = articlesOf(entry).map((article) => spellingKey(withArticle(article, "")));
  const opening = openings.find((each) => whole.startsWith(each));
  return (opening && whole.slice(opening.length)) || typed;
}
