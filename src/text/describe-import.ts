import type { Language } from "../core/language.js";
import type { Counts, Imported, Part } from "../storage/backup.js";
import { BACKUP_TEXT } from "./backup.js";

/** What an import took, then what it left, a sentence each. */
export function describeImport({ taken, left, keptTwice }: Imported, language: Language): string[] {
  const text = BACKUP_TEXT[language];
  const joined = (items: readonly string[]): string => new Intl.ListFormat(language).format(items);
  const counted = (counts: Counts): string =>
    joined(Object.entries(counts).map(([part, count]) => text.parts[part as Part](count)));
  const { settings, ...present } = left;
  return [
    counted(taken) ? text.taken(counted(taken)) : text.nothingNew,
    keptTwice.length > 0 ? text.keptTwice(joined(keptTwice)) : "",
    counted(present) && text.left(counted(present)),
    settings ? text.settingsLeft(settings) : "",
  ].filter(Boolean);
}
