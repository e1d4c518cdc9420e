import { en } from "./en/platform.js";
import { fr } from "./fr/platform.js";
import type { Translations } from "./grammar.js";

export const PLATFORM_TEXT: Translations<typeof fr> = { fr, en };
