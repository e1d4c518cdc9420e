import { en } from "./en/print.js";
import { fr } from "./fr/print.js";
import type { Translations } from "./grammar.js";

export const PRINT_TEXT: Translations<typeof fr> = { fr, en };
