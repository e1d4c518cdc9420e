import { en } from "./en/page-modes.js";
import { fr } from "./fr/page-modes.js";
import type { Translations } from "./grammar.js";

export const MODES_TEXT: Translations<typeof fr> = { fr, en };
