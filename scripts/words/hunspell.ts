/** Expands a Hunspell dictionary with two-character flags. Only suffixes apply: see docs/words.md. */

interface SuffixRule {
  readonly strip: number;
  readonly add: string;
  readonly condition: RegExp;
}

/** A headword and all its forms. */
export interface Family {
  readonly headword: string;
  readonly forms: readonly string[];
}

const NEEDS_AFFIX = "()";
/** Forbidden words, and those never suggested or of fixed case, which are symbols and abbreviations. */
const NOT_WORDS = ["{}", "--", "||"];

function parseSuffixRules(affixFile: string): Map<string, SuffixRule[]> {
  const rules = new Map<string, SuffixRule[]>();
  for (const line of affixFile.split("\n")) {
    const [kind, flag = "", strip = "", affix = "", condition] = line.trim().split(/\s+/);
    if (kind !== "SFX" || condition === undefined) continue;
    const [add = "", continuation = ""] = affix.split("/");
    if (flagsOf(continuation).includes(NEEDS_AFFIX)) continue;
    const rule = {
      strip: strip === "0" ? 0 : strip.length,
      add: add === "0" ? "" : add,
      condition: new RegExp(`${condition}$`),
    };
    rules.set(flag, [...(rules.get(flag) ?? []), rule]);
  }
  return rules;
}

function flagsOf(text: string): string[] {
  return text.match(/../g) ?? [];
}

export function expand(affixFile: string, dictionaryFile: string): Family[] {
  const rules = parseSuffixRules(affixFile);
  const lines = dictionaryFile.trim().split("\n").slice(1);
  return lines.flatMap((line) => {
    const [headword = "", flagText = ""] = line.trim().split("/");
    const flags = flagsOf(flagText);
    if (flags.some((flag) => NOT_WORDS.includes(flag))) return [];
    const inflected = flags
      .flatMap((flag) => rules.get(flag) ?? [])
      .filter(({ condition }) => condition.test(headword))
      .map(({ strip, add }) => headword.slice(0, headword.length - strip) + add);
    return { headword, forms: flags.includes(NEEDS_AFFIX) ? inflected : [headword, ...inflected] };
  });
}
