import { en } from "./en/page.js";
import { fr } from "./fr/page.js";
import type { Translations } from "./grammar.js";

export const PAGE_TEXT: Translations<typeof fr> = { fr, en };
