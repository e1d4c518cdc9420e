import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Choices } from "../../lists/choices.js";
import { keepCorrections } from "../../lists/corrections.js";
import { inLanguage } from "../../lists/edit.js";
import { LIST_TEXT } from "../../text/lists.js";
import { READING_TEXT } from "../../text/page-reading.js";
import { usePage, useText } from "../context.js";
import { Checkbox, Problem } from "../ui/fields.js";
import { ReadingQuestion } from "./question.js";
import { keepSource, read, type Understood } from "./reader.js";
import { countSkipped, SkippedRows } from "./skipped-rows.js";
import { SourceFields } from "./source-fields.js";
import { SourceGrid } from "./source-grid.js";
import type { OpenList } from "./use-list.js";

/** « Ce qui a été lu »: the first rows, every guess made about them, and what was set aside. */
export function SourceCard({ open, recalled }: { open: OpenList; recalled: Understood }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(READING_TEXT);
  const lists = useText(LIST_TEXT);
  const [understood, setUnderstood] = useState(recalled);
  const [state, setState] = useState<{ asked?: Understood; problem?: string }>({});
  // It stays as it opened, so that settling the last doubt moves nothing.
  const [opensUnfolded] = useState(open.list.entries.some(({ doubt }) => doubt));
  const { input, choices, reading } = understood;
  const skippedCount = countSkipped(reading);
  const unusedCount = reading.grids.flatMap(({ unused }) => unused).length;
  const leftOut = [
    skippedCount > 0 && lists.skippedCount(skippedCount),
    unusedCount > 0 && text.unusedCount(unusedCount),
  ];

  async function reread(next: Choices): Promise<void> {
    const result = await read(input, next).catch(() => undefined);
    if (!result) return setState({ problem: text.unreadable });
    if (result.ok && result.value.alternatives.length > 0) return setState({ asked: result.value });
    if (!result.ok || result.value.entries.length === 0) return setState({ problem: text.noWordThisWay });
    const again = result.value;
    await keepSource(vault, open.list.id, again);
    await open.save((latest) => {
      // A language that the teacher chose holds, unless the words now come from a column of another.
      const language = again.reading.language === reading.language ? latest.language : again.reading.language;
      const entries = keepCorrections(latest.entries, understood.entries, again.entries, language);
      return { language, entries: inLanguage(entries, language) };
    });
    setState({});
    setUnderstood(again);
  }

  const choose = (changes: Partial<Choices>): void => void reread({ ...choices, ...changes });

  return (
    <details class="card fold" open={opensUnfolded}>
      <summary>
        <h2>{text.understood}</h2> <span>{leftOut.filter(Boolean).join(", ")}</span>
      </summary>
      <div class="fold-body">
        <SkippedRows reading={reading} />
        {reading.grids.map((grid) => (
          <SourceGrid
            key={grid.shape}
            grid={grid}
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
        <p class="aside">{text.keepsCorrections}</p>
      </div>
      {state.asked && (
        <ReadingQuestion understood={state.asked} onAnswer={reread} onClose={() => setState({})} />
      )}
    </details>
  );
}
