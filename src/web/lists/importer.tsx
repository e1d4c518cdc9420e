import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_LESSON_OPTIONS, toTitle } from "../../core/lesson.js";
import { recoverList } from "../../share/recover.js";
import { type Drafts, distinctTitle, SHELF } from "../../storage/list-work.js";
import { addList } from "../../storage/saved-lists.js";
import { TEACHER_TEXT, titleOfDay } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { FileButton, Form, Problem } from "../ui/fields.js";
import { keepSource } from "./reader.js";
import { useDrafts } from "./use-drafts.js";
import { type Taken, useIntake } from "./use-intake.js";

/** A longer text comes from elsewhere and can be pasted again. Kept, it would fill the browser's storage. */
const MAX_DRAFT_LENGTH = 100_000;

/** Turns pasted text, a file or a lesson's link into a saved list, and opens it. */
export function Importer({ savedDrafts }: { savedDrafts: Drafts }): JSX.Element {
  const { services, language, settings } = usePage();
  const text = useText(TEACHER_TEXT);
  const [, setDraft] = useDrafts(SHELF, savedDrafts);
  const [pasted, setPasted] = useState(savedDrafts.paste ?? "");
  const [isEmpty, setEmpty] = useState(false);
  const [take, status] = useIntake(language, create, () => type(""));

  async function keep({ lesson, understood, fileName }: Taken): Promise<string> {
    const id = services.randomId();
    const own = lesson?.title || understood?.reading.title;
    // Pupils see the title, so it cannot be made from the words.
    const title = own
      ? toTitle(own)
      : await distinctTitle(services.vault, fileName || titleOfDay(services.now(), language));
    if (lesson) return recoverList(services.vault, { ...lesson, title }, id);
    await addList(services.vault, {
      id,
      title,
      language: understood.reading.language,
      entries: understood.entries,
      options: { ...DEFAULT_LESSON_OPTIONS, drawing: settings.drawing },
    });
    await keepSource(services.vault, id, understood);
    return id;
  }

  async function create(taken: Taken): Promise<void> {
    const id = await keep(taken);
    if (taken.fileName === undefined) setDraft("paste", undefined);
    location.assign(`#/lists/${id}`);
  }

  function type(value: string): void {
    setPasted(value);
    setEmpty(false);
    setDraft("paste", value.length > MAX_DRAFT_LENGTH ? undefined : value);
  }

  return (
    <Form
      class="card"
      submit={text.create}
      onSubmit={() => (pasted.trim() ? take(pasted) : setEmpty(true))}
      actions={<FileButton label={text.chooseFile} onFile={take} />}
    >
      <label class="field">
        {text.paste}
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={text.example}
          value={pasted}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <p class="aside">{text.formats}</p>
      <Problem>{isEmpty && text.nothingPasted}</Problem>
      {status}
    </Form>
  );
}
