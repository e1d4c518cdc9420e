/** The languages of the interface. Each also has built-in words. */
export const LANGUAGES = ["fr", "en"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The languages that a teacher's words may be in. Each has its keys and its voice. */
export const WORD_LANGUAGES = [...LANGUAGES, "es", "de", "it"] as const;

export type WordLanguage = (typeof WORD_LANGUAGES)[number];

export function hasBuiltInWords(language: WordLanguage): language is Language {
  return LANGUAGES.includes(language as Language);
}
