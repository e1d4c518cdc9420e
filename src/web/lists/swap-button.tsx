import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changeRow, rowKey } from "../../lists/edit.js";
import type { ListEntry } from "../../lists/entries.js";
import { anotherWord } from "../../share/prepare.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { usePage, useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { recall, remember } from "../platform/tab-memory.js";
import { Problem } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { TaskStatus } from "../ui/task-status.js";
import { useTask } from "../ui/use-task.js";
import type { OpenList } from "./use-list.js";

/** In a list made from the built-in words, puts another word of the same kind in a row. */
export function SwapButton({ entry, open }: { entry: ListEntry; open: OpenList }): JSX.Element | null {
  const { services, announce } = usePage();
  const text = useText(CLASSROOM_TEXT);
  const task = useTask();
  const [isExhausted, setExhausted] = useState(false);
  const { id, selection, language } = open.list;
  if (selection?.language !== language) return null;

  const rejected = (): readonly string[] => recall().rejected?.[id] ?? [];
  const swap = async (): Promise<void> => {
    const unwanted = [...rejected(), ...open.current().entries.map(({ word }) => word)];
    const other = await anotherWord(readWordFile, selection, entry.word, unwanted, services.randomId());
    setExhausted(!other);
    if (!other) return;
    remember({ rejected: { [id]: [...rejected(), entry.word] } });
    open.changeEntries((all) =>
      // Another row may have drawn the same word meanwhile.
      all.some(({ word }) => word === other.word)
        ? all
        : changeRow(all, rowKey(entry), ({ group }) => ({ ...other, group })),
    );
    announce(text.swapped(other.word));
  };

  return (
    <>
      <IconButton icon="swap" label={text.swap(entry.word)} onClick={() => task.run(swap)} />
      <TaskStatus task={task} />
      <Problem>{isExhausted && text.noOtherWord}</Problem>
    </>
  );
}
