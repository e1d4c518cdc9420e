import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type LessonOptions, MAX_TITLE_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { writeCsv } from "../../lists/export.js";
import { changeList, lessonOf, type SavedList } from "../../storage/saved-lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
import { ConfirmDialog } from "../ui/dialog.js";
import { Select } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { LessonRules } from "./lesson-rules.js";
import { sourceOf, understand } from "./reader.js";
import type { Choice } from "./reader-worker.js";
import { HtmlFileButton, ShareDialog } from "./share-dialog.js";
import { SourceCard } from "./source.js";
import { WordTable } from "./word-table.js";

/** One list: its words, its rules, and the ways to play it or hand it out. Every change is saved at once. */
export function Editor({ saved }: { saved: SavedList }): JSX.Element {
  const {
    services: { vault },
    language,
  } = usePage();
  const text = useText(TEACHER_TEXT);
  const modes = useText(MODES_TEXT);
  const [list, setList] = useState(saved);
  const [isSharing, setSharing] = useState(false);
  const [pendingChoice, setPendingChoice] = useState<Choice | undefined>(undefined);
  const latest = useRef(list);
  const lesson = useMemo(() => ({ ...lessonOf(list), interfaceLanguage: language }), [list, language]);
  const groups = useMemo(
    () => [...new Set(list.entries.flatMap(({ group }) => group ?? []))],
    [list.entries],
  );
  const source = sourceOf(list.id);
  const title = list.title || text.untitled;
  const isEmpty = lesson.entries.length === 0;

  function update(changes: Partial<SavedList>): void {
    latest.current = { ...latest.current, ...changes };
    setList(latest.current);
    void changeList(vault, list.id, (stored) => ({ ...stored, ...changes }));
  }

  const setOptions = (changes: Partial<LessonOptions>): void =>
    update({ options: { ...list.options, ...changes } });

  async function choose(choice: Choice): Promise<void> {
    const { entries } = await understand(list.id, choice, language);
    update({ entries, group: entries.find(({ group }) => group === list.group)?.group });
  }

  return (
    <Sheet title={title} back={{ href: "#/lists", label: text.title }}>
      <div class="card launch">
        <p class="lead">{isEmpty ? text.nothingTicked : text.toPlay(lesson.entries.length)}</p>
        <div class="row">
          <Button kind="primary" isOff={isEmpty} onClick={() => location.assign(`#/lists/${list.id}/play`)}>
            {modes.play}
          </Button>
          <Button isOff={isEmpty} onClick={() => setSharing(true)}>
            {text.linkAndQr}
          </Button>
          <HtmlFileButton lesson={lesson} />
          <Button onClick={() => download(`${title}.csv`, "text/csv", writeCsv(list, language))}>
            {text.csvFile}
          </Button>
        </div>
      </div>
      {source && (
        <SourceCard
          reading={source.reading}
          onChoose={list.entries === source.entries ? choose : setPendingChoice}
        />
      )}
      {pendingChoice && (
        <ConfirmDialog
          label={text.reread}
          question={text.confirmReread}
          onConfirm={() => choose(pendingChoice)}
          onClose={() => setPendingChoice(undefined)}
        />
      )}
      <Card title={modes.words}>
        <div class="fields">
          <label class="field">
            {text.listTitle}
            <input
              type="text"
              maxLength={MAX_TITLE_LENGTH}
              defaultValue={saved.title}
              onChange={(event) => update({ title: printable(event.currentTarget.value) })}
            />
          </label>
          {groups.length > 0 && (
            <Select<string | undefined>
              label={text.group}
              value={list.group}
              options={[[undefined, text.allGroups], ...groups.map((group) => [group, group] as const)]}
              onChange={(group) => update({ group })}
            />
          )}
        </div>
        <WordTable entries={list.entries} group={list.group} onChange={(entries) => update({ entries })} />
      </Card>
      <LessonRules options={list.options} onChange={setOptions} />
      {isSharing && <ShareDialog lesson={lesson} onClose={() => setSharing(false)} />}
    </Sheet>
  );
}
