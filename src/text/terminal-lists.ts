import { en } from "./en/terminal-lists.js";
import { fr } from "./fr/terminal-lists.js";
import type { Translations } from "./grammar.js";

export const LIST_TERMINAL_TEXT: Translations<typeof fr> = { fr, en };
