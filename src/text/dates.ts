import type { Language } from "../core/language.js";

const DATE_STYLES = {
  short: { day: "numeric", month: "short" },
  noYear: { day: "numeric", month: "long" },
  long: { dateStyle: "long" },
  withTime: { dateStyle: "long", timeStyle: "short" },
} as const;

/** A format is slow to make, and a table has a date on each line. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** In local time. `Intl` writes « 1 janvier », where French has « 1er janvier ». */
export function describeDate(at: number | Date, language: Language, style: keyof typeof DATE_STYLES): string {
  const format = formats.get(language + style) ?? new Intl.DateTimeFormat(language, DATE_STYLES[style]);
  formats.set(language + style, format);
  return language === "fr" ? format.format(at).replace(/^1(?=\s)/, "1er") : format.format(at);
}
