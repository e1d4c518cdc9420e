import { en } from "./en/voices.js";
import { fr } from "./fr/voices.js";
import type { Translations } from "./grammar.js";

export const VOICES_TEXT: Translations<typeof fr> = { fr, en };
