/** Expands a Hunspell dictionary whose flags have two characters, as far as the French one needs. */

interface AffixRule {
  readonly isPrefix: boolean;
  readonly strip: number;
  readonly add: string;
  readonly condition: RegExp;
  /** The flags that apply in turn to the result, as the plural does to « kilomètre ». */
  readonly next: readonly string[];
}

type Rules = ReadonlyMap<string, readonly AffixRule[]>;

/** A headword and all its forms. */
export interface Family {
  readonly headword: string;
  readonly forms: readonly string[];
}

const NEEDS_AFFIX = "()";
/** Forbidden words, and those never suggested or of fixed case, which are symbols and abbreviations. */
const NOT_WORDS = ["{}", "--", "||"];

function flagsOf(text: string): string[] {
  return text.match(/../g) ?? [];
}

function parseRules(affixFile: string): Rules {
  const rules = new Map<string, AffixRule[]>();
  for (const line of affixFile.split("\n")) {
    const [kind, flag = "", strip = "", affix = "", condition] = line.trim().split(/\s+/);
    if ((kind !== "SFX" && kind !== "PFX") || condition === undefined) continue;
    const [add = "", next = ""] = affix.split("/");
    const isPrefix = kind === "PFX";
    // An elision (l'arbre) makes no new word.
    if (isPrefix && add.includes("'")) continue;
    const rule = {
      isPrefix,
      strip: strip === "0" ? 0 : strip.length,
      add: add === "0" ? "" : add,
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
      next: flagsOf(next),
    };
    rules.set(flag, [...(rules.get(flag) ?? []), rule]);
  }
  return rules;
}

function formsOf(word: string, flags: readonly string[], rules: Rules): string[] {
  const forms = flags.includes(NEEDS_AFFIX) ? [] : [word];
  for (const flag of flags) {
    for (const { isPrefix, strip, add, condition, next } of rules.get(flag) ?? []) {
      if (!condition.test(word)) continue;
      const form = isPrefix ? add + word.slice(strip) : word.slice(0, word.length - strip) + add;
      forms.push(...formsOf(form, next, rules));
    }
  }
  return forms;
}

export function expand(affixFile: string, dictionaryFile: string): Family[] {
  const rules = parseRules(affixFile);
  const lines = dictionaryFile.trim().split("\n").slice(1);
  return lines.flatMap((line) => {
    const [headword = "", flagText = ""] = line.trim().split("/");
    const flags = flagsOf(flagText);
    return flags.some((flag) => NOT_WORDS.includes(flag))
      ? []
      : { headword, forms: formsOf(headword, flags, rules) };
  });
}
