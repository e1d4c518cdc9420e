import { en } from "./en/terminal.js";
import { fr } from "./fr/terminal.js";
import type { Translations } from "./grammar.js";

export const TERMINAL_TEXT: Translations<typeof fr> = { fr, en };
