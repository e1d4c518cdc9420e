import { en } from "./en/saving.js";
import { fr } from "./fr/saving.js";
import type { Translations } from "./grammar.js";

export const SAVING_TEXT: Translations<typeof fr> = { fr, en };
