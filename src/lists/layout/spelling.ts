import type { WordLanguage } from "../../core/language.js";

type Spelling = WordLanguage | "other";

/** Articles, letters and groups of letters that are common in one language and rare in the others. */
const SIGNS: Record<Spelling, RegExp> = {
  fr: /^(?:les?|la|une?|des|du|se) |^[ldsj]['’]| (?:de|du|à|qui) |[éèêàâçîôûœ]|eau|oi[rstx]?e?s?$|[aeo]ux|eu[rls]|[aeu]ill|ou[cjvpi]|(?:ette|elle|ique|aire|ier|oir|ien|[^s]son|[^oa]ir|[^aeo]re|che|mme|[oe]nne|[^a]in)s?$/,
  en: /^(?:the|an?|to) | (?:of|the) |th|sh|ee|oo|ght|ck|[aeo]w|w[hr]|^kn|ea[^u]|oa|(?:ing|ness|ful|ed|ous|[^aeiou]y|[aeo]y|og|ig|[^aeiou][dk]|ll|ke)s?$/,
  de: /^(?:der|die|das|eine?|sich) |[äößü]|sch|tz|(?:ung|heit|keit|lich)$/,
  es: /^(?:el|los|las|una) |[ñáíóú]|(?:dad|rro|ll[ao]|[jd]o)s?$/,
  it: /^(?:lo|gli|uno) |[ìò]|zz|cch|gli[aeo]|(?:zione|tt[ao]|ccia|ino)$/,
  other: /^het |[ãõøå]|[^\p{Script=Latin}\P{L}]/u,
};
const SPELLINGS: readonly Spelling[] = ["fr", "en", "de", "es", "it", "other"];

/** The language that a column is clearly written in, judged from its spelling; nothing when in doubt. */
export function guessSpelling(cells: readonly string[]): Spelling | undefined {
  const [best, next] = countSigns(cells).sort((first, second) => second.count - first.count);
  // A quarter of the words must show it, and more than twice as many as show any other.
  const needed = Math.max(2, cells.length / 4, 2 * (next?.count ?? 0) + 1);
  return best && best.count >= needed ? best.spelling : undefined;
}

/** Whether each of two columns shows some language far more than the other does, even if neither can be named. */
export function areSpelledApart(one: readonly string[], other: readonly string[]): boolean {
  const theirs = countSigns(other);
  const leads = countSigns(one).map(({ count }, at) => count - (theirs[at]?.count ?? 0));
  const [ahead, behind] = [Math.max(...leads), -Math.min(...leads)];
  return Math.min(ahead, behind) >= Math.max(2, one.length / 5) && ahead + behind >= one.length * 0.7;
}

function countSigns(cells: readonly string[]): { spelling: Spelling; count: number }[] {
  const texts = cells.map((cell) => {
    // « A » may be typed for « À ».
    const text = cell.slice(0, 100).replace(/^A /, "").normalize("NFC").toLowerCase();
    // An article outweighs the rest: « der Hund » does not count as English for its ending.
    const start = /^\S{1,4} /.exec(text)?.[0] ?? "";
    return SPELLINGS.some((spelling) => SIGNS[spelling].test(start)) ? start : text;
  });
  return SPELLINGS.map((spelling) => ({
    spelling,
    count: texts.filter((text) => SIGNS[spelling].test(text)).length,
  }));
}
