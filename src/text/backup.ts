import { en } from "./en/backup.js";
import { fr } from "./fr/backup.js";
import type { Translations } from "./grammar.js";

export const BACKUP_TEXT: Translations<typeof fr> = { fr, en };
