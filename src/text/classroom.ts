import { en } from "./en/classroom.js";
import { fr } from "./fr/classroom.js";
import type { Translations } from "./grammar.js";

export const CLASSROOM_TEXT: Translations<typeof fr> = { fr, en };
