import { en } from "./en/hosting.js";
import { fr } from "./fr/hosting.js";
import type { Translations } from "./grammar.js";

export const HOSTING_TEXT: Translations<typeof fr> = { fr, en };
