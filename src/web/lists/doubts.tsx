import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addRows, cellsOf, rowKey, settleDoubts } from "../../lists/edit.js";
import type { ListEntry } from "../../lists/entries.js";
import { LIST_TEXT } from "../../text/lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import type { OpenList } from "./use-list.js";
import { useRows } from "./use-rows.js";

/** The last answer, which can be taken back. */
interface Settled {
  readonly keeps: boolean;
  /** With their places in the list. */
  readonly rows: readonly (readonly [place: number, entry: ListEntry])[];
}

/** The rows that may be no words to guess, each with its reason, to keep or to drop. */
export function Doubts({ open }: { open: OpenList }): JSX.Element | null {
  const text = useText(TEACHER_TEXT);
  const lists = useText(LIST_TEXT);
  const doubtful = open.list.entries.filter(({ doubt }) => doubt);
  const [shown, more] = useRows(doubtful);
  const [settled, setSettled] = useState<Settled | undefined>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone.
  useLayoutEffect(() => void (settled && heading.current?.focus({ preventScroll: true })), [settled]);
  if (doubtful.length === 0 && !settled) return null;

  async function settle(keeps: boolean, key?: string): Promise<void> {
    const rows = [...open.current().entries.entries()].filter(
      ([, entry]) => entry.doubt && (key ?? rowKey(entry)) === rowKey(entry),
    );
    await open.save(({ entries }) => ({ entries: settleDoubts(entries, keeps, key) }));
    setSettled({ keeps, rows });
  }

  function undo({ rows }: Settled): void {
    const keys = new Set(rows.map(([, entry]) => rowKey(entry)));
    void open.changeEntries((entries) => {
      const restored = entries.filter((entry) => !keys.has(rowKey(entry)));
      for (const [place, entry] of rows) restored.splice(place, 0, entry);
      return addRows([], restored);
    });
    setSettled({ keeps: true, rows: [] });
  }

  const count = settled?.rows.length ?? 0;
  return (
    <section class={`card doubts ${doubtful.length > 0 ? "pending" : ""}`}>
      <h2 ref={heading} tabIndex={-1}>
        {doubtful.length > 0 ? text.doubts(doubtful.length) : text.allChecked}
      </h2>
      {doubtful.length > 0 && <p class="aside">{text.doubtsHelp}</p>}
      <ul>
        {shown.map((entry) => (
          <li key={rowKey(entry)}>
            <fieldset aria-label={cellsOf(entry).word}>
              <p>
                <strong>{cellsOf(entry).word}</strong> {entry.clue && `(${entry.clue})`}
                <span>{entry.doubt && lists.doubt[entry.doubt]}</span>
              </p>
              <Button kind="small" onClick={() => settle(true, rowKey(entry))}>
                {text.keep}
              </Button>
              <Button kind="small" onClick={() => settle(false, rowKey(entry))}>
                {text.drop}
              </Button>
            </fieldset>
          </li>
        ))}
      </ul>
      {more}
      {doubtful.length > 1 && (
        <div class="row">
          <Button onClick={() => settle(true)}>{text.keepAll}</Button>
          <Button onClick={() => settle(false)}>{text.dropAll}</Button>
        </div>
      )}
      {settled && count > 0 && (
        <div class="row">
          <p>{settled.keeps ? text.kept(count) : `${lists.skippedCount(count)}.`}</p>
          <Button kind="small" onClick={() => undo(settled)}>
            {text.undoDrop}
          </Button>
        </div>
      )}
    </section>
  );
}
