import { en } from "./en/usage.js";
import { fr } from "./fr/usage.js";
import type { Translations } from "./grammar.js";

export type UsageText = typeof fr;

export const USAGE_TEXT: Translations<typeof fr> = { fr, en };
