import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { List } from "../../classroom/list.js";
import { WORD_LANGUAGES, type WordLanguage } from "../../core/language.js";
import { type LessonOptions, MAX_TITLE_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { inLanguage } from "../../lists/edit.js";
import { writeCsv } from "../../lists/export.js";
import { groupsOf } from "../../lists/groups.js";
import { copyList, type Drafts } from "../../storage/list-work.js";
import { listKey } from "../../storage/saved-lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { BackupOffer } from "../storage/backup-offer.js";
import { Unsaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { Select } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { Doubts } from "./doubts.js";
import { Launch } from "./launch.js";
import { LessonHelp } from "./lesson-help.js";
import { LessonRules } from "./lesson-rules.js";
import { NewWords } from "./new-words.js";
import type { Understood } from "./reader.js";
import { SourceCard } from "./source.js";
import { useDrafts } from "./use-drafts.js";
import { useList } from "./use-list.js";
import { WordTable } from "./word-table.js";
import "./editor.css";

interface EditorProps {
  readonly saved: List;
  readonly savedDrafts: Drafts;
  readonly source: Understood | undefined;
  /** Called when another tab has deleted the list. */
  readonly onRemoved: () => void;
}

/** One list: its words, its rules, and the ways to play it or hand it out. Every change is saved at once. */
export function Editor({ saved, savedDrafts, source, onRemoved }: EditorProps): JSX.Element {
  const { language, services } = usePage();
  const text = useText(TEACHER_TEXT);
  const modes = useText(MODES_TEXT);
  const open = useList(saved, onRemoved);
  const { list, change } = open;
  const [drafts, setDraft] = useDrafts(saved.id, savedDrafts);
  const groups = useMemo(() => groupsOf(list.entries), [list.entries]);
  const launch = useRef<HTMLDivElement>(null);
  // The heading follows each key. If it grew on leaving the field, it would move a button from under the click.
  const title = printable(drafts.title ?? list.title) || text.untitled;

  function commitTitle(): void {
    const typed = drafts.title;
    if (typed !== undefined)
      setDraft(
        "title",
        undefined,
        change(() => ({ title: printable(typed) })),
      );
  }

  // A title that a reload interrupted.
  useEffect(commitTitle, []);

  const setOptions = (changes: Partial<LessonOptions>): Promise<void> =>
    change(({ options }) => ({ options: { ...options, ...changes } }));

  const setLanguage = (chosen: WordLanguage): Promise<void> =>
    change(({ entries }) => ({ language: chosen, entries: inLanguage(entries, chosen) }));

  async function duplicate(): Promise<void> {
    const id = services.randomId();
    await copyList(services.vault, open.current(), id, text.copyOf(title));
    location.assign(`#/lists/${id}`);
  }

  function goToLaunch(): void {
    launch.current?.scrollIntoView();
    launch.current?.querySelector("button")?.focus({ preventScroll: true });
  }

  return (
    <Sheet title={title} back={{ href: "#/lists", label: text.title }}>
      <Unsaved keys={listKey(list.id)} />
      <Doubts open={open} />
      <section class="card">
        <div class="words-heading">
          <h2>{modes.words}</h2>
          <Button kind="small" onClick={goToLaunch}>
            {text.toLaunch} <span aria-hidden="true">↓</span>
          </Button>
        </div>
        {groups.length > 0 && (
          <Select<string | undefined>
            label={text.group}
            value={list.group}
            options={[[undefined, text.allGroups], ...groups.map((group) => [group, group] as const)]}
            onChange={(group) => change(() => ({ group }))}
          />
        )}
        <WordTable key={list.group} open={open} drafts={drafts} setDraft={setDraft} />
        <NewWords open={open} typed={drafts.new ?? ""} onType={(typed) => setDraft("new", typed)} />
      </section>
      {source && <SourceCard open={open} recalled={source} />}
      <div ref={launch}>
        <Launch list={list} onChange={setOptions} onEdit={open.change} />
      </div>
      <LessonHelp list={list} onChange={(help) => setOptions({ help })} />
      <LessonRules options={list.options} onChange={setOptions} />
      <Card title={text.details}>
        <div class="fields">
          <label class="field">
            {text.listTitle}
            <input
              type="text"
              maxLength={MAX_TITLE_LENGTH}
              value={drafts.title ?? list.title}
              onInput={(event) => setDraft("title", event.currentTarget.value)}
              onChange={commitTitle}
              onBlur={commitTitle}
            />
          </label>
          <Select
            label={text.wordLanguage}
            value={list.language}
            options={WORD_LANGUAGES.map((one) => [one, text.languages[one]] as const)}
            onChange={setLanguage}
          />
        </div>
        <div class="row">
          <Button kind="small" onClick={duplicate}>
            {text.copy}
          </Button>
          <Button kind="small" onClick={() => download(`${title}.csv`, "text/csv", writeCsv(list, language))}>
            {text.csvFile}
          </Button>
        </div>
        <p class="aside">{text.csvNote}</p>
      </Card>
      <BackupOffer />
    </Sheet>
  );
}
