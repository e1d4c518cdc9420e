import { en } from "./en/sounds.js";
import { fr } from "./fr/sounds.js";
import type { Translations } from "./grammar.js";

export const SOUNDS_TEXT: Translations<typeof fr> = { fr, en };
