import type { Language } from "../../core/language.js";
import { fail } from "../../core/result.js";
import { printable } from "../../core/word.js";
import { dueWords } from "../../modes/revise.js";
import { importBackup, MAX_BACKUP_BYTES } from "../../storage/backup.js";
import { loadHistory } from "../../storage/history.js";
import { kindOf } from "../../storage/keys.js";
import { FIGURES, SPECIAL_KINDS, type Statistics, statisticsOf } from "../../storage/statistics.js";
import { Vault } from "../../storage/vault.js";
import { BACKUP_TEXT } from "../../text/backup.js";
import { describeImport } from "../../text/describe-import.js";
import { GAME_TEXT } from "../../text/game.js";
import { missesLabel, STATISTICS_TEXT } from "../../text/statistics.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { dayOf } from "../../words/days.js";
import type { Call } from "../arguments.js";
import { writeBackup } from "../backup-file.js";
import { dataFolder, fileStore } from "../file-store.js";
import { withLineReader } from "../line-reader.js";
import { print, printJson, table, warn } from "../output.js";
import { UsageError } from "../usage-error.js";
import { readBounded } from "../user-files.js";
import { wordFileReader } from "../word-files.js";

const BAR_WIDTH = 40;

export async function run({ flags, language }: Call): Promise<void> {
  // A failure to save is told here in each command's own words: there is no game to go on with.
  const vault = new Vault(fileStore(dataFolder()), (notice) => {
    if (notice !== "cannot-save") warn(GAME_TEXT[language].notice[notice]);
  });
  if (flags.import) return importFile(vault, flags.import, language);
  if (flags.erase) return erase(vault, language);
  if (flags.export) return exportFile(vault, flags.export, language);
  const text = STATISTICS_TEXT[language];
  const { value: history, gap } = await vault.salvage(loadHistory);
  const refusal = new UsageError((usage) => usage.inFile(dataFolder(), text.unreadable));
  if (gap === "unreadable" && history.length === 0) throw refusal;
  const statistics = statisticsOf(history, language, dayOf(new Date()));
  const due = await dueWords(wordFileReader(), { vault: vault.tolerant(), now: () => new Date() });
  const reminder = due.length > 0 ? [[text.due(due.length)]] : [];
  if (flags.json) printJson({ ...statistics, due: due.map(({ entry }) => entry.word) });
  else print([...sections(statistics, language), ...reminder].map((lines) => lines.join("\n")).join("\n\n"));
  if (gap === "unreadable") throw refusal;
}

async function exportFile(vault: Vault, path: string, language: Language): Promise<void> {
  await writeBackup(path, language);
  print(TERMINAL_TEXT[language].written(printable(path)));
  const kinds = (await vault.keys()).map(kindOf);
  if (kinds.some((kind) => kind === "results" || kind === "classes" || kind === "outbox"))
    warn(BACKUP_TEXT[language].holdsNames);
}

async function importFile(vault: Vault, path: string, language: Language): Promise<void> {
  const text = BACKUP_TEXT[language];
  const bytes = await readBounded(path, MAX_BACKUP_BYTES);
  const imported = bytes ? await importBackup(vault, bytes) : fail("too-large");
  if (!imported.ok) throw new UsageError((usage) => usage.inFile(path, text.importProblem[imported.problem]));
  print(describeImport(imported.value, language).join("\n"));
}

function erase(vault: Vault, language: Language): Promise<void> {
  const text = BACKUP_TEXT[language];
  return withLineReader(async (reader) => {
    if (!(await reader.confirm(`${text.confirmErase} ${TERMINAL_TEXT[language].yesOrNo}`)))
      return print(text.notErased);
    if (!(await vault.erase())) throw new UsageError((usage) => usage.inFile(dataFolder(), text.cannotErase));
    print(text.erased);
  });
}

function sections(statistics: Statistics, language: Language): string[][] {
  const text = STATISTICS_TEXT[language];
  const { misses, missedWords } = statistics;
  const most = Math.max(...misses);
  const bars = misses.map((games, count) => [
    missesLabel(count),
    `${"█".repeat(Math.ceil((games / most) * BAR_WIDTH))} ${games}`.trim(),
  ]);
  const apart = SPECIAL_KINDS.filter((kind) => statistics[kind].played > 0).map((kind) => [
    text.kinds[kind],
    text.tally(statistics[kind]),
  ]);
  const titled = (title: string, rows: string[][]): string[] =>
    rows.length > 0 ? [title, ...table(rows).map((line) => `  ${line}`)] : [];
  const words = missedWords.map(({ word }) => word).join(", ");
  return [
    titled(
      text.title,
      FIGURES.map((figure) => [text.figures[figure], String(statistics[figure])]),
    ),
    titled(text.chart, bars),
    titled(text.apart, apart),
    words ? [GAME_TEXT[language].labelled(text.missedWords, words)] : [],
  ].filter((lines) => lines.length > 0);
}
