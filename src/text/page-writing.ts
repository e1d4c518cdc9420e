import { en } from "./en/page-writing.js";
import { fr } from "./fr/page-writing.js";
import type { Translations } from "./grammar.js";

export const WRITING_TEXT: Translations<typeof fr> = { fr, en };
