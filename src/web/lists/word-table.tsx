import type { JSX } from "preact";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { withArticle } from "../../core/word.js";
import { addRows, changeRow, rowKey } from "../../lists/edit.js";
import type { ListEntry } from "../../lists/entries.js";
import { isInGroup } from "../../lists/groups.js";
import type { Drafts } from "../../storage/list-work.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Checkbox } from "../ui/fields.js";
import { OfferButtons, useKnownWords } from "./offers.js";
import type { SetDraft } from "./use-drafts.js";
import type { OpenList } from "./use-list.js";
import { useRows } from "./use-rows.js";
import { WordRow } from "./word-row.js";

interface TableProps {
  readonly open: OpenList;
  readonly drafts: Drafts;
  readonly setDraft: SetDraft;
}

/** The last row deleted keeps its place, which is where the deletion is undone. */
interface Deleted {
  readonly entry: ListEntry;
  /** Among the rows shown, and in the whole list. */
  readonly row: number;
  readonly place: number;
}

/** The rows of the chosen group, or of the whole list. */
export function WordTable({ open, drafts, setDraft }: TableProps): JSX.Element {
  const { announce } = usePage();
  const text = useText(TEACHER_TEXT);
  const { entries, group } = open.list;
  const isVisible = (entry: ListEntry): boolean => !entry.doubt && isInGroup(entry, group);
  const visible = useMemo(() => entries.filter(isVisible), [entries, group]);
  const [shown, more] = useRows(visible);
  const known = useKnownWords(open.list);
  const [deleted, setDeleted] = useState<Deleted | undefined>(undefined);
  const [wantsGroups, setWantsGroups] = useState(false);
  const showsGroups = wantsGroups || entries.some((entry) => entry.group);
  const table = useRef<HTMLUListElement>(null);

  // The button that asked for them is gone, so the first group's field takes the focus.
  useLayoutEffect(() => {
    if (wantsGroups) table.current?.querySelector<HTMLElement>(".cell-group textarea")?.focus();
  }, [wantsGroups]);

  function tickAll(isTicked: boolean): void {
    const unticked = isTicked ? undefined : true;
    open.changeEntries((all) => all.map((entry) => (isVisible(entry) ? { ...entry, unticked } : entry)));
  }

  async function remove(entry: ListEntry, row: number): Promise<void> {
    await open.save((latest) => ({ entries: changeRow(latest.entries, rowKey(entry), () => undefined) }));
    setDeleted({ entry, row, place: entries.indexOf(entry) });
    announce(text.rowRemoved(withArticle(entry.article, entry.word)));
  }

  function restore({ entry, place }: Deleted): void {
    setDeleted(undefined);
    open.changeEntries((all) => addRows(all, [entry], place));
  }

  const deletedRow = deleted && (
    <DeletedRow key={rowKey(deleted.entry)} entry={deleted.entry} onUndo={() => restore(deleted)} />
  );
  return (
    <>
      <ul ref={table} class={`word-table ${showsGroups ? "with-groups" : ""}`}>
        {[...shown.entries()].map(([row, entry]) => (
          <Fragment key={row}>
            {deleted?.row === row && deletedRow}
            <WordRow
              number={row + 1}
              entry={entry}
              ours={known.get(entry.word)}
              showsGroup={showsGroups}
              open={open}
              drafts={drafts}
              setDraft={setDraft}
              onRemove={() => remove(entry, row)}
            />
          </Fragment>
        ))}
        {deleted && deleted.row >= shown.length && deletedRow}
      </ul>
      {more}
      <div class="row">
        <Checkbox
          label={text.tickAll}
          checked={visible.every((entry) => !entry.unticked)}
          onChange={tickAll}
        />
        <OfferButtons open={open} known={known} />
        {!showsGroups && entries.length > 1 && (
          <Button kind="small" onClick={() => setWantsGroups(true)}>
            {text.makeGroups}
          </Button>
        )}
      </div>
    </>
  );
}

function DeletedRow({ entry, onUndo }: { entry: ListEntry; onUndo: () => void }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const undo = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => undo.current?.focus(), []);
  return (
    <li class="deleted">
      <Button kind="small" buttonRef={undo} onClick={onUndo}>
        {text.undo}
      </Button>
      <p>{text.rowRemoved(withArticle(entry.article, entry.word))}</p>
    </li>
  );
}
