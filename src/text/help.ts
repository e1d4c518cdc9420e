import { en } from "./en/help.js";
import { fr } from "./fr/help.js";
import type { Translations } from "./grammar.js";

export const HELP_TEXT: Translations<typeof fr> = { fr, en };
