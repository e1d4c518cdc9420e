import { en } from "./en/results.js";
import { fr } from "./fr/results.js";
import type { Translations } from "./grammar.js";

export const RESULTS_TEXT: Translations<typeof fr> = { fr, en };
