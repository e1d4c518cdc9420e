import type { WordEntry } from "../../words/levels.js";
import { selectWords } from "../../words/selection.js";
import type { Call } from "../arguments.js";
import { readListFile, reportSkipped } from "../list-file.js";
import { print, printJson } from "../output.js";
import { selectionOf, withLength } from "../selection.js";
import { wordFileReader } from "../word-files.js";

export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const list = flags.list === undefined ? undefined : await readListFile(flags.list, call);
  const entries: readonly WordEntry[] = list
    ? withLength(list.entries, call)
    : await selectWords(wordFileReader(), await selectionOf(call));
  if (flags.json) {
    printJson({
      entries: entries.map(({ word, article, clue, theme, level, partOfSpeech }) => ({
        word,
        article,
        clue,
        theme,
        level,
        partOfSpeech,
      })),
      skipped: list?.skipped ?? [],
    });
    return;
  }
  if (list) reportSkipped(list, language);
  print(entries.map(({ word }) => word).join("\n"));
}
