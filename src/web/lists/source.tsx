import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fingerprint } from "../../lists/edit.js";
import type { Choices } from "../../lists/understand.js";
import type { SavedList } from "../../storage/saved-lists.js";
import { READING_TEXT } from "../../text/page-reading.js";
import { usePage, useText } from "../context.js";
import { ConfirmDialog } from "../ui/dialog.js";
import { Checkbox, Problem } from "../ui/fields.js";
import { Card } from "../ui/sheet.js";
import { needsAnswer, Question } from "./question.js";
import { keepSource, read, type Understood } from "./reader.js";
import { SkippedRows } from "./skipped-rows.js";
import { SourceFields } from "./source-fields.js";
import { SourceGrid } from "./source-grid.js";

interface SourceProps {
  readonly list: SavedList;
  readonly recalled: Understood;
  readonly onRead: (understood: Understood) => Promise<void>;
}

/** « Ce qui a été lu »: the first rows, every guess made about them, and the rows that were set aside. */
export function SourceCard({ list, recalled, onRead }: SourceProps): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(READING_TEXT);
  const [understood, setUnderstood] = useState(recalled);
  const [state, setState] = useState<{ pending?: Choices; asked?: Understood; problem?: string }>({});
  const { input, choices, reading } = understood;
  const { pending, asked } = state;

  async function reread(next: Choices): Promise<void> {
    const result = await read(input, next).catch(() => undefined);
    if (!result) return setState({ problem: text.unreadable });
    if (result.ok && needsAnswer(result.value)) return setState({ asked: result.value });
    if (!result.ok || result.value.entries.length === 0) return setState({ problem: text.noWordThisWay });
    await keepSource(vault, list.id, result.value);
    await onRead(result.value);
    setState({});
    setUnderstood(result.value);
  }

  function choose(changes: Partial<Choices>): void {
    const next = { ...choices, ...changes };
    if (fingerprint(list.entries) === fingerprint(understood.entries)) void reread(next);
    else setState({ pending: next });
  }

  return (
    <Card title={text.understood}>
      {reading.grids.map((grid) => (
        <SourceGrid
          key={grid.shape}
          grid={grid}
          showsTabs={reading.tabs.length > 1}
          onChange={(roles) => choose({ roles: { ...choices.roles, [grid.shape]: roles } })}
        />
      ))}
      <SourceFields understood={understood} onChange={choose} />
      {(reading.severalForms > 0 || choices.firstForm) && (
        <Checkbox
          label={text.firstForm}
          checked={choices.firstForm ?? false}
          onChange={(firstForm) => choose({ firstForm })}
        />
      )}
      <Problem>{state.problem}</Problem>
      <SkippedRows skipped={reading.skipped} />
      {pending && (
        <ConfirmDialog
          label={text.reread}
          question={text.confirmReread}
          onConfirm={() => reread(pending)}
          onClose={() => setState({})}
        />
      )}
      {asked && <Question understood={asked} onAnswer={reread} onClose={() => setState({})} />}
    </Card>
  );
}
