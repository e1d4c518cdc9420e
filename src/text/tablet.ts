import { en } from "./en/tablet.js";
import { fr } from "./fr/tablet.js";
import type { Translations } from "./grammar.js";

export const TABLET_TEXT: Translations<typeof fr> = { fr, en };
