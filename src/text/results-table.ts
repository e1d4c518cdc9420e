import { en } from "./en/results-table.js";
import { fr } from "./fr/results-table.js";
import type { Translations } from "./grammar.js";

export const TABLE_TEXT: Translations<typeof fr> = { fr, en };
