import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_LESSON_OPTIONS, MAX_TITLE_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { addList } from "../../storage/saved-lists.js";
import { LIST_TEXT } from "../../text/lists.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { FileButton, Form, Problem } from "../ui/fields.js";
import { openSource, understand } from "./reader.js";
import type { Choice, Reading } from "./reader-worker.js";
import { columnName, SkippedRows } from "./source.js";

/** Turns pasted text or a file into a saved list, and opens it. */
export function Importer(): JSX.Element {
  const { services, language, settings } = usePage();
  const text = useText(TEACHER_TEXT);
  const lists = useText(LIST_TEXT);
  const [pasted, setPasted] = useState("");
  const [state, setState] = useState<{
    isBusy?: boolean;
    problem?: string;
    reading?: Reading;
    name?: string;
  }>({});
  const { problem, reading } = state;

  async function take(input: File | string): Promise<void> {
    if (typeof input === "string" && input.trim() === "") return setState({ problem: text.nothingPasted });
    setState({ isBusy: true });
    const opened = await openSource(input).catch(() => undefined);
    if (!opened?.ok)
      return setState({ problem: opened ? lists.fileProblem[opened.problem] : text.unreadable });
    await create({ sheet: 0 }, typeof input === "string" ? undefined : input.name.replace(/\.\w+$/, ""));
  }

  async function create(choice: Choice, name?: string): Promise<void> {
    const id = services.randomId();
    const { reading, entries } = await understand(id, choice, language);
    if (reading.columns.ambiguous) return setState({ reading, name });
    // With other sheets to choose from, even an empty list is worth opening.
    if (entries.length === 0 && reading.sheetNames.length === 1)
      return setState({ reading, problem: lists.noWord });
    const today = services.now().toLocaleDateString(language, { day: "numeric", month: "long" });
    const title = printable((reading.title ?? name ?? text.listOf(today)).slice(0, MAX_TITLE_LENGTH));
    await addList(services.vault, {
      id,
      title,
      language,
      entries,
      options: { ...DEFAULT_LESSON_OPTIONS, drawing: settings.drawing },
    });
    location.assign(`#/lists/${id}`);
  }

  useDroppedFile(take);

  return (
    <>
      <Form
        class="card"
        submit={text.create}
        onSubmit={() => take(pasted)}
        actions={<FileButton label={text.chooseFile} onFile={take} />}
      >
        <label class="field">
          {text.paste}
          <textarea
            rows={6}
            spellcheck={false}
            placeholder={text.example}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <p class="aside">{state.isBusy ? text.reading : text.formats}</p>
        <Problem>{problem}</Problem>
        {problem && reading && <SkippedRows skipped={reading.skipped} />}
      </Form>
      {reading?.columns.ambiguous && (
        <Dialog title={text.whichColumn} onClose={() => setState({})}>
          <p>{lists.ambiguous}</p>
          {[...reading.headers.keys()].map((word) => (
            <Button key={word} onClick={() => create({ sheet: 0, word }, state.name)}>
              {columnName(reading, word, language)}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** A file may be dropped anywhere: one that missed a target would replace the page. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const listeners = new AbortController();
    const accept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, accept, { signal: listeners.signal });
    return () => listeners.abort();
  }, [onFile]);
}
