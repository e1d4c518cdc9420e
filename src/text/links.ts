import { en } from "./en/links.js";
import { fr } from "./fr/links.js";
import type { Translations } from "./grammar.js";

export const LINK_TEXT: Translations<typeof fr> = { fr, en };
