import { maskClue } from "../../lists/mask.js";
import type { WordEntry } from "../../words/levels.js";
import { publish } from "../../words/published.js";
import type { Call } from "../arguments.js";
import { chooseWords } from "../chosen-words.js";
import { reportSkipped } from "../list-file.js";
import { print, printJson } from "../output.js";

export async function run(call: Call): Promise<void> {
  const { entries, list } = await chooseWords(call);
  if (call.flags.json) {
    const masked = (entry: WordEntry): WordEntry =>
      list && entry.clue ? { ...entry, clue: maskClue(entry.clue, entry.word, list.language) } : entry;
    return printJson({ entries: entries.map(masked).map(publish), skipped: list?.skipped ?? [] });
  }
  if (list) reportSkipped(list, call.language);
  print(entries.map(({ word }) => word).join("\n"));
}
