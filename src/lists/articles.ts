import type { WordLanguage } from "../core/language.js";

interface Grammar {
  readonly determiners: string;
  readonly subjects: string;
  /** A pronoun that may follow the subject, with its space or apostrophe. */
  readonly reflexives?: string;
  readonly others?: string;
}

const GRAMMARS: Record<WordLanguage, Grammar> = {
  fr: {
    determiners: "les?|la|une?|des|du",
    subjects: "je|tu|ils?|elles?|on|nous|vous",
    reflexives: "(?:[mts]e|[nv]ous) |[mts]['’]",
    others: "de la |(?:de l|l|j)['’]",
  },
  en: { determiners: "the|an?", subjects: "I|you|s?he|we|they" },
  es: {
    determiners: "el|la|los|las|un|un[ao]s|una",
    subjects: "yo|tú|él|ella|usted(?:es)?|[nv]osotr[ao]s|ell[ao]s",
    reflexives: "(?:[mts]e|n?os) ",
  },
  de: {
    determiners: "der|die|das|de[mns]|ein(?:e[mnrs]?)?",
    subjects: "ich|du|er|sie|es|wir|ihr",
    reflexives: "[mds]ich ",
    others: "sich ",
  },
  it: {
    determiners: "il|lo|la|i|gli|le|un[ao]?",
    subjects: "io|tu|lui|lei|noi|voi|loro",
    reflexives: "[mtscv]i ",
    others: "(?:l|un)['’]",
  },
};

const patterns = new Map<WordLanguage, RegExp>();

/** The article or pronoun that a text starts with, and the space after it: « un », « l' », « il se », « le/la ». */
export function leadingArticle(text: string, language: WordLanguage): string {
  const pattern = patterns.get(language) ?? patternOf(GRAMMARS[language]);
  patterns.set(language, pattern);
  return pattern.exec(text)?.[0] ?? "";
}

function patternOf({ determiners, subjects, reflexives = "", others = "$" }: Grammar): RegExp {
  const subject = `(?:${subjects})(?:/(?:${subjects}))* (?:${reflexives})?`;
  const determiner = `(?:${determiners})(?: ?/ ?(?:${determiners}))* `;
  return new RegExp(`^(?:${subject}|${determiner}|${others})`, "i");
}
