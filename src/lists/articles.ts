import type { WordLanguage } from "../core/language.js";

/** A French or English list often holds words of a language being taught, so it knows the commonest of theirs. */
const COMMON = {
  determiners: "les?|la|une?|des|du|the|an?|der|die|das|eine?|el|los|las|una",
  subjects: "je|tu|ils?|elles?|on|nous|vous|I|you|s?he|we|they",
  reflexives: "(?:[mts]e|[nv]ous) |[mts]['’]",
  others: "de la |(?:de l|l|j)['’]",
};

const GRAMMARS: Record<WordLanguage, typeof COMMON> = {
  fr: COMMON,
  en: COMMON,
  es: {
    determiners: "el|la|los|las|un|un[ao]s|una",
    subjects: "yo|tú|él|ella|usted(?:es)?|[nv]osotr[ao]s|ell[ao]s",
    reflexives: "(?:[mts]e|n?os) ",
    others: "lo ",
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

function patternOf({ determiners, subjects, reflexives, others }: typeof COMMON): RegExp {
  const subject = `(?:${subjects})(?:/(?:${subjects}))* (?:${reflexives})?`;
  const determiner = `(?:${determiners})(?: ?/ ?(?:${determiners}))* `;
  return new RegExp(`^(?:${subject}|${determiner}|${others})`, "i");
}
