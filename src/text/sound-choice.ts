import { en } from "./en/sound-choice.js";
import { fr } from "./fr/sound-choice.js";
import type { Translations } from "./grammar.js";

export const SOUND_CHOICE_TEXT: Translations<typeof fr> = { fr, en };
