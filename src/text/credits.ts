import { en } from "./en/credits.js";
import { fr } from "./fr/credits.js";
import type { Translations } from "./grammar.js";

export const CREDITS_TEXT: Translations<typeof fr> = { fr, en };
