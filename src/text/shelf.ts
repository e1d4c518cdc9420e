import { en } from "./en/shelf.js";
import { fr } from "./fr/shelf.js";
import type { Translations } from "./grammar.js";

export const SHELF_TEXT: Translations<typeof fr> = { fr, en };
