import { en } from "./en/page-reading.js";
import { fr } from "./fr/page-reading.js";
import type { Translations } from "./grammar.js";

export const READING_TEXT: Translations<typeof fr> = { fr, en };

/** Those that the page offers. The terminal takes any name that iconv-lite knows. */
export const ENCODINGS = ["macintosh", "cp850", "windows-1252", "utf-8", "utf-16"] as const;
