import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fail } from "../../core/result.js";
import type { Entry } from "../../core/word.js";
import { makeFragment } from "../../share/link.js";
import { importBackup, MAX_BACKUP_BYTES } from "../../storage/backup.js";
import { lessonOptionsOf, wordLanguageOf } from "../../storage/settings.js";
import { FIGURES, SPECIAL_KINDS, type Statistics, statisticsOf } from "../../storage/statistics.js";
import { GAME_TEXT } from "../../text/game.js";
import { missesLabel, STATISTICS_TEXT } from "../../text/statistics.js";
import { dayOf } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { ColumnChart } from "../ui/charts.js";
import { ConfirmButton } from "../ui/dialog.js";
import { ExportButton } from "../ui/export-button.js";
import { FileButton } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { useHistory } from "../ui/use-history.js";

/** A lone bar would not read as a chart. */
const MIN_COLUMNS = 7;

export function StatisticsScreen(): JSX.Element {
  const { services, settings } = usePage();
  const text = useText(STATISTICS_TEXT);
  const [history, reload] = useHistory();
  const statistics = history && statisticsOf(history, wordLanguageOf(settings), dayOf(services.now()));
  return (
    <Sheet title={text.title}>
      {statistics && <Figures statistics={statistics} />}
      <DataCard onChange={reload} />
    </Sheet>
  );
}

function Figures({ statistics }: { statistics: Statistics }): JSX.Element {
  const text = useText(STATISTICS_TEXT);
  const game = useText(GAME_TEXT);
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
      {missedWords.length > 0 && <MissedWords entries={missedWords} />}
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

/** Practising is playing a link to these words, so it survives a reload like any other lesson. */
function MissedWords({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const { settings, services } = usePage();
  const language = wordLanguageOf(settings);
  const text = useText(STATISTICS_TEXT);
  const options = { ...lessonOptionsOf(settings), shuffled: true };
  const fragment = makeFragment({
    id: services.randomId(),
    title: text.practice,
    language,
    entries,
    options,
  });
  return (
    <Card title={text.missedWords}>
      <ul class="chips" lang={language}>
        {entries.map(({ word }) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      <div class="row">
        {fragment.ok && (
          <Button kind="primary" onClick={() => location.assign(fragment.value)}>
            {text.practise}
          </Button>
        )}
      </div>
    </Card>
  );
}

function DataCard({ onChange }: { onChange: () => void }): JSX.Element {
  const { services, erase, announce } = usePage();
  const text = useText(STATISTICS_TEXT);
  const [message, setMessage] = useState("");

  function report(sentence: string): void {
    setMessage(sentence);
    announce(sentence);
    onChange();
  }

  async function importFile(file: File): Promise<void> {
    const imported =
      file.size > MAX_BACKUP_BYTES
        ? fail("too-large")
        : await importBackup(services.vault, new Uint8Array(await file.arrayBuffer().catch(() => [])));
    report(imported.ok ? text.imported(imported.value) : text.importProblem[imported.problem]);
  }

  return (
    <Card title={text.data}>
      <p>{text.dataHelp}</p>
      <div class="row">
        <ExportButton label={text.export} />
        <FileButton label={text.import} onFile={importFile} />
        <ConfirmButton
          label={text.erase}
          question={text.confirmErase}
          onConfirm={async () => report((await erase()) ? text.erased : text.cannotErase)}
        />
      </div>
      {message && <p class="hint">{message}</p>}
    </Card>
  );
}
