import { en } from "./en/lists.js";
import { fr } from "./fr/lists.js";
import type { Translations } from "./grammar.js";

export const LIST_TEXT: Translations<typeof fr> = { fr, en };
