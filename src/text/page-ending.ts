import { en } from "./en/page-ending.js";
import { fr } from "./fr/page-ending.js";
import type { Translations } from "./grammar.js";

export const ENDING_TEXT: Translations<typeof fr> = { fr, en };
