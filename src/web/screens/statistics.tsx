import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HISTORY_KEY, loadHistory } from "../../storage/history.js";
import { wordLanguageOf } from "../../storage/settings.js";
import { FIGURES, SPECIAL_KINDS, type Statistics, statisticsOf } from "../../storage/statistics.js";
import { BACKUP_TEXT } from "../../text/backup.js";
import { GAME_TEXT } from "../../text/game.js";
import { missesLabel, STATISTICS_TEXT } from "../../text/statistics.js";
import { dayOf } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { forgetBackupFile } from "../storage/backup-file.js";
import { BackupCard } from "../storage/backup-offer.js";
import { useRestore } from "../storage/use-restore.js";
import { ColumnChart } from "../ui/charts.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";

/** A lone bar would not read as a chart. */
const MIN_COLUMNS = 7;

export function StatisticsScreen(): JSX.Element {
  const { services, settings } = usePage();
  const text = useText(STATISTICS_TEXT);
  const [history, task] = useReading(loadHistory, (key) => key.endsWith(HISTORY_KEY));
  const [restoreButton, restoreReport] = useRestore();
  const statistics = history && statisticsOf(history, wordLanguageOf(settings), dayOf(services.now()));
  return (
    <Sheet title={text.title}>
      <TaskStatus task={task} />
      {statistics && (history.length > 0 || !task.gap) && <Figures statistics={statistics} />}
      <BackupCard>{restoreButton}</BackupCard>
      {restoreReport}
      <Erasing />
    </Sheet>
  );
}

function Figures({ statistics }: { statistics: Statistics }): JSX.Element {
  const text = useText(STATISTICS_TEXT);
  const game = useText(GAME_TEXT);
  const { settings } = usePage();
  const { misses, missedWords } = statistics;
  const most = Math.max(...misses);
  const counts = Array.from(
    { length: Math.max(misses.length, MIN_COLUMNS) },
    (_, missed) => misses[missed] ?? 0,
  );
  const columns = counts.map((count, missed) => ({
    label: missesLabel(missed),
    count,
    share: count / most,
    spoken: game.labelled(game.misses(missed), text.games(count)),
  }));
  const apart = SPECIAL_KINDS.filter((kind) => statistics[kind].played > 0);
  return (
    <>
      <dl class="figures">
        {FIGURES.map((figure) => (
          <div key={figure} class="card">
            <dt>{text.figures[figure]}</dt>
            <dd>{statistics[figure]}</dd>
          </div>
        ))}
      </dl>
      <Card title={text.chart}>
        {misses.length === 0 ? <p>{text.empty}</p> : <ColumnChart columns={columns} />}
      </Card>
      {missedWords.length > 0 && (
        <Card title={text.missedWords}>
          <ul class="chips" lang={wordLanguageOf(settings)}>
            {missedWords.map(({ word }) => (
              <li key={word}>{word}</li>
            ))}
          </ul>
        </Card>
      )}
      {apart.length > 0 && (
        <Card title={text.apart}>
          <dl class="tallies">
            {apart.map((kind) => (
              <div key={kind}>
                <dt>{text.kinds[kind]}</dt>
                <dd>{text.tally(statistics[kind])}</dd>
              </div>
            ))}
          </dl>
        </Card>
      )}
    </>
  );
}

function Erasing(): JSX.Element {
  const { services, announce } = usePage();
  const text = useText(BACKUP_TEXT);
  const [isErased, setErased] = useState<boolean | undefined>(undefined);

  async function erase(): Promise<void> {
    // First, or the backup file would follow and be emptied too.
    const isDone = await forgetBackupFile().then(
      () => services.vault.erase(),
      () => false,
    );
    setErased(isDone);
    if (isDone) announce(text.erased);
  }

  return (
    <>
      <div class="row">
        <ConfirmButton label={text.erase} question={text.confirmErase} onConfirm={erase} />
      </div>
      {isErased && <p class="hint">{text.erased}</p>}
      <Problem>{isErased === false && text.cannotErase}</Problem>
    </>
  );
}
