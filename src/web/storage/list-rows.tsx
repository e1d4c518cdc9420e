import "./list-rows.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { List } from "../../classroom/list.js";
import { addList, listKey, loadList } from "../../storage/saved-lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { SHELF_TEXT } from "../../text/shelf.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Problem, TextField } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Card } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { Unsaved } from "./unsaved.js";

const ROWS_AT_ONCE = 20;

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/** The lists with these ids, latest first. Only the rows shown are read, unless the teacher searches. */
export function ListRows({ ids }: { ids: readonly string[] }): JSX.Element | null {
  const { services, announce } = usePage();
  const text = useText(TEACHER_TEXT);
  const shelf = useText(SHELF_TEXT);
  const [rowCount, setRowCount] = useState(ROWS_AT_ONCE);
  const [search, setSearch] = useState("");
  const [isRefused, setRefused] = useState(false);
  // A deleted list keeps its row until the screen is left, which is where the deletion is undone.
  const [removed, setRemoved] = useState<Readonly<Record<string, List | undefined>>>({});
  // An id begins with the time at which it was made.
  const allIds = [...new Set([...ids, ...Object.keys(removed)])].sort().reverse();
  const wanted = folded(search) ? allIds : allIds.slice(0, rowCount);
  const [stored = [], task] = useReading(
    (vault) => Promise.all(wanted.map((id) => loadList(vault, id))),
    (key) => wanted.some((id) => key === listKey(id)),
    [wanted.join()],
  );
  const byId = new Map(stored.map((list) => [list?.id, list]));
  const found = wanted
    .flatMap((id) => byId.get(id) ?? removed[id] ?? [])
    .filter(({ title }) => folded(title).includes(folded(search)));
  const hiddenCount = (folded(search) ? found : allIds).length - rowCount;

  async function remove(list: List): Promise<void> {
    const latest = (await loadList(services.vault.tolerant(), list.id)) ?? list;
    setRemoved((before) => ({ ...before, [list.id]: latest }));
    const isRemoved = await services.vault.remove(listKey(list.id));
    setRefused(!isRemoved);
    if (isRemoved) announce(text.removed(list.title));
  }

  async function restore(list: List): Promise<void> {
    await addList(services.vault, list);
    announce(text.restored);
  }

  if (allIds.length === 0) return null;
  return (
    <Card title={text.saved}>
      {allIds.length > ROWS_AT_ONCE && (
        <TextField label={shelf.search} isLabelHidden value={search} onInput={setSearch} />
      )}
      <TaskStatus task={task} />
      <Problem>{isRefused && shelf.notRemoved}</Problem>
      <ul class="shelf">
        {found.slice(0, rowCount).map((list) => (
          <li key={list.id}>
            {byId.has(list.id) ? (
              <Kept list={list} onRemove={() => remove(list)} />
            ) : (
              <Removed list={list} onUndo={() => restore(list)} />
            )}
          </li>
        ))}
      </ul>
      {search && found.length === 0 && <p class="aside">{shelf.noMatch}</p>}
      {hiddenCount > 0 && (
        <div class="row">
          <Button onClick={() => setRowCount(rowCount + ROWS_AT_ONCE)}>{shelf.older(hiddenCount)}</Button>
        </div>
      )}
    </Card>
  );
}

function Kept({ list, onRemove }: { list: List; onRemove: () => void }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const { play } = useText(MODES_TEXT);
  const title = list.title || text.untitled;
  return (
    <>
      <a class="name" href={`#/lists/${list.id}`}>
        <strong>{title}</strong>{" "}
        <span>
          {text.wordCount(list.entries.length)} <Unsaved keys={listKey(list.id)} />
        </span>
      </a>
      <a class="button" href={`#/lists/${list.id}/play`} aria-label={`${play}, ${title}`}>
        {play}
      </a>
      <IconButton icon="remove" label={`${text.remove}, ${title}`} onClick={onRemove} />
    </>
  );
}

function Removed({ list, onUndo }: { list: List; onUndo: () => void }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const undo = useRef<HTMLButtonElement>(null);
  useEffect(() => undo.current?.focus(), []);
  return (
    <>
      <p class="name">{text.removed(list.title || text.untitled)}</p>
      <Button buttonRef={undo} onClick={onUndo}>
        {text.undo}
      </Button>
    </>
  );
}
