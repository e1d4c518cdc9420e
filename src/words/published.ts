import type { WordEntry } from "./levels.js";

/** An entry as `pendu words --json` and `pendu/words` give it: a field with no value is left out. */
export function publish({ word, colours: _, ...fields }: WordEntry): WordEntry {
  return { word, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}
