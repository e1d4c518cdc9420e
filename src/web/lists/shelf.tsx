import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { forgetDeletedLists, loadDrafts, SHELF } from "../../storage/list-work.js";
import { loadAllReports } from "../../storage/reports.js";
import { addList, holdsList, loadLists, removeList, type SavedList } from "../../storage/saved-lists.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Card, Sheet } from "../ui/sheet.js";
import { useStored } from "../ui/use-stored.js";
import { useLoaded } from "../ui/use-task.js";
import { GuideLink } from "./guide-link.js";
import { Importer } from "./importer.js";
import { Safekeeping } from "./safekeeping.js";

/** « Mes listes »: a way to bring in words, and the lists already kept. */
export function Shelf(): JSX.Element {
  const { services, announce } = usePage();
  const text = useText(TEACHER_TEXT);
  const [stored = [], reload] = useStored(loadLists, holdsList);
  const classroom = useText(CLASSROOM_TEXT);
  const results = useText(RESULTS_TEXT);
  const [piles = []] = useLoaded(() => loadAllReports(services.vault), []);
  const [drafts] = useLoaded(() => loadDrafts(services.vault, SHELF), []);
  useEffect(() => {
    const tidy = (): void => void forgetDeletedLists(services.vault);
    tidy();
    return tidy;
  }, []);
  // A deleted list keeps its row until the screen is left, which is where the deletion is undone.
  const [removed, setRemoved] = useState<Readonly<Record<string, SavedList | undefined>>>({});
  const shown = [...Object.values(removed).flatMap((list) => list ?? []), ...stored];
  const lists = [...new Map(shown.map((list) => [list.id, list])).values()].sort((first, second) =>
    first.id < second.id ? 1 : -1,
  );

  async function remove(list: SavedList): Promise<void> {
    const latest = (await removeList(services.vault, list.id)) ?? list;
    setRemoved((before) => ({ ...before, [list.id]: before[list.id] ?? latest }));
    announce(text.removed(list.title));
  }

  async function restore(list: SavedList): Promise<void> {
    await addList(services.vault, removed[list.id] ?? list);
    await reload();
    setRemoved((before) => ({ ...before, [list.id]: undefined }));
    announce(text.restored);
  }

  return (
    <Sheet title={text.title}>
      <a class="card doorway" href="#/lists/new">
        <Icon name="album" />
        <strong>{classroom.fromOurWords}</strong> <span>{classroom.fromOurWordsAbout}</span>
      </a>
      {drafts && <Importer savedDrafts={drafts} />}
      {lists.length > 0 && (
        <Card title={text.saved}>
          <ul class="shelf">
            {lists.map((list) => (
              <li key={list.id}>
                {removed[list.id] ? (
                  <Removed list={list} onUndo={() => restore(list)} />
                ) : (
                  <Kept list={list} onRemove={() => remove(list)} />
                )}
              </li>
            ))}
          </ul>
        </Card>
      )}
      {(piles.length > 0 || lists.some(({ options }) => options.asksResults)) && (
        <a class="card doorway" href="#/results">
          <Icon name="statistics" />
          <strong>{results.title}</strong> <span>{results.count(piles.flat().length)}</span>
        </a>
      )}
      {lists.length > 0 && <Safekeeping />}
      <p class="row links">
        <GuideLink />
      </p>
    </Sheet>
  );
}

function Kept({ list, onRemove }: { list: SavedList; onRemove: () => void }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const { play } = useText(MODES_TEXT);
  const title = list.title || text.untitled;
  return (
    <>
      <a class="name" href={`#/lists/${list.id}`}>
        <strong>{title}</strong> <span>{text.wordCount(list.entries.length)}</span>
      </a>
      <a class="button" href={`#/lists/${list.id}/play`} aria-label={`${play}, ${title}`}>
        {play}
      </a>
      <IconButton icon="remove" label={`${text.remove}, ${title}`} onClick={onRemove} />
    </>
  );
}

function Removed({ list, onUndo }: { list: SavedList; onUndo: () => void }): JSX.Element {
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
