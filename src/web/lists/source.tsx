import type { JSX } from "preact";
import type { Language } from "../../core/language.js";
import type { Skipped } from "../../lists/entries.js";
import { GAME_TEXT } from "../../text/game.js";
import { LIST_TEXT } from "../../text/lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Checkbox, Select } from "../ui/fields.js";
import { Card } from "../ui/sheet.js";
import type { Choice, Reading } from "./reader-worker.js";
import { useRows } from "./use-rows.js";

const MAX_SAMPLE_LENGTH = 32;
const FEW_SKIPPED_ROWS = 5;

/** « francais : jour, grand… » */
export function columnName({ headers }: Reading, column: number, language: Language): string {
  const { name, sample = [] } = headers[column] ?? {};
  const values = `${sample.join(", ").slice(0, MAX_SAMPLE_LENGTH)}…`;
  return GAME_TEXT[language].labelled(name || LIST_TEXT[language].column(column + 1), values);
}

/** Which sheet and columns were taken, with a way to take others, and the rows that were set aside. */
export function SourceCard({
  reading,
  onChoose,
}: {
  reading: Reading;
  onChoose: (choice: Choice) => void;
}): JSX.Element | null {
  const { language } = usePage();
  const text = useText(TEACHER_TEXT);
  const lists = useText(LIST_TEXT);
  const { choice, sheetNames, headers, columns, skipped, severalForms } = reading;
  const { word, clue } = columns;
  const options = [...headers.keys()].map(
    (column) => [column, columnName(reading, column, language)] as const,
  );
  const offersFirstForm = severalForms > 0 || choice.firstForm === true;
  if (sheetNames.length === 1 && headers.length === 1 && skipped.length === 0 && !offersFirstForm)
    return null;
  return (
    <Card title={text.understood}>
      <div class="fields">
        {sheetNames.length > 1 && (
          <Select
            label={lists.sheet}
            value={choice.sheet}
            options={[...sheetNames.entries()]}
            onChange={(sheet) => onChoose({ sheet })}
          />
        )}
        {headers.length > 1 && (
          <>
            <Select
              label={lists.words}
              value={word}
              options={options}
              onChange={(chosen) => onChoose({ ...choice, word: chosen, clue: undefined })}
            />
            <Select<number | null>
              label={lists.clues}
              value={clue ?? null}
              options={[[null, lists.noClues], ...options.filter(([column]) => column !== word)]}
              onChange={(chosen) => onChoose({ ...choice, word, clue: chosen })}
            />
          </>
        )}
        {clue !== undefined && (
          <Button onClick={() => onChoose({ ...choice, word: clue, clue: word })}>{text.swap}</Button>
        )}
      </div>
      {offersFirstForm && (
        <Checkbox
          label={text.firstForm}
          checked={choice.firstForm ?? false}
          onChange={(firstForm) => onChoose({ ...choice, firstForm })}
        />
      )}
      <SkippedRows skipped={skipped} />
    </Card>
  );
}

export function SkippedRows({ skipped }: { skipped: readonly Skipped[] }): JSX.Element | null {
  const text = useText(LIST_TEXT);
  const [shown, more] = useRows([...skipped.entries()]);
  if (skipped.length === 0) return null;
  return (
    <details open={skipped.length <= FEW_SKIPPED_ROWS}>
      <summary>{text.skippedCount(skipped.length)}</summary>
      <ul>
        {shown.map(([index, row]) => (
          <li key={index}>{text.skippedLine(row.line, row.text, text.skipReason[row.reason])}</li>
        ))}
      </ul>
      {more}
    </details>
  );
}
