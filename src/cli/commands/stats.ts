import type { Language } from "../../core/language.js";
import { fail } from "../../core/result.js";
import { printable } from "../../core/word.js";
import { importBackup, MAX_BACKUP_BYTES } from "../../storage/backup.js";
import { loadHistory } from "../../storage/history.js";
import { FIGURES, SPECIAL_KINDS, type Statistics, statisticsOf } from "../../storage/statistics.js";
import type { Vault } from "../../storage/vault.js";
import { GAME_TEXT } from "../../text/game.js";
import { missesLabel, STATISTICS_TEXT } from "../../text/statistics.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { dayOf } from "../../words/days.js";
import type { Call } from "../arguments.js";
import { writeBackup } from "../backup-file.js";
import { withLineReader } from "../line-reader.js";
import { print, printJson, table } from "../output.js";
import { openVault } from "../services.js";
import { UsageError } from "../usage-error.js";
import { readBounded } from "../user-files.js";

const BAR_WIDTH = 40;

export async function run({ flags, language }: Call): Promise<void> {
  const vault = openVault(language);
  if (flags.import) return importFile(vault, flags.import, language);
  if (flags.erase) return erase(vault, language);
  if (flags.export) {
    await writeBackup(flags.export, language);
    return print(TERMINAL_TEXT[language].written(printable(flags.export)));
  }
  const statistics = statisticsOf(await loadHistory(vault), language, dayOf(new Date()));
  if (flags.json) printJson(statistics);
  else
    print(
      sections(statistics, language)
        .map((lines) => lines.join("\n"))
        .join("\n\n"),
    );
}

async function importFile(vault: Vault, path: string, language: Language): Promise<void> {
  const text = STATISTICS_TEXT[language];
  const bytes = await readBounded(path, MAX_BACKUP_BYTES);
  const imported = bytes ? await importBackup(vault, bytes) : fail("too-large");
  if (!imported.ok) throw new UsageError((usage) => usage.inFile(path, text.importProblem[imported.problem]));
  print(text.imported(imported.value));
}

function erase(vault: Vault, language: Language): Promise<void> {
  const text = STATISTICS_TEXT[language];
  return withLineReader(async (reader) => {
    if (!(await reader.confirm(`${text.confirmErase} ${TERMINAL_TEXT[language].yesOrNo}`)))
      return print(text.notErased);
    if (!(await vault.erase())) throw new UsageError(() => text.cannotErase);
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
