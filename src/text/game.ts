import { en } from "./en/game.js";
import { fr } from "./fr/game.js";
import type { Translations } from "./grammar.js";

export const GAME_TEXT: Translations<typeof fr> = { fr, en };
