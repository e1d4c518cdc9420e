import type { Language } from "../core/language.js";

/** One set of messages in every language. A language that lacks a message does not compile. */
export type Translations<Messages> = Readonly<Record<Language, Messages>>;

const FRENCH_PLURALS = new Intl.PluralRules("fr");
const ENGLISH_PLURALS = new Intl.PluralRules("en");

/** Thousands apart. `Intl.NumberFormat` would add 20 ms to the command's start. */
export function grouped(count: number, separator: string): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, separator);
}

/** « 0 erreur », « 1 erreur », « 2 erreurs ». */
export function countFr(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count, "\u00a0")} ${FRENCH_PLURALS.select(count) === "one" ? one : many}`;
}

/** A count after « de » or « que », which elide before one: « d'une lettre », « que 2 mots ». */
export function afterFr(word: "de" | "que", count: number, one: `${"un" | "une"} ${string}`): string {
  return count === 1 ? `${word.slice(0, -1)}'${one}` : `${word} ${countFr(count, one.replace(/^une? /, ""))}`;
}

/** "0 misses", "1 miss", "2 misses". */
export function countEn(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count, ",")} ${ENGLISH_PLURALS.select(count) === "one" ? one : many}`;
}

/** Capitals that keep the spelling: CŒUR, and ß, which has no single capital in common use. */
export function spelledInCapitals(word: string): string {
  return word.replace(/[^ß]+/g, (part) => part.toUpperCase());
}
