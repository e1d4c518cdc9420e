import { en } from "./en/classes.js";
import { fr } from "./fr/classes.js";
import type { Translations } from "./grammar.js";

export const CLASSES_TEXT: Translations<typeof fr> = { fr, en };
