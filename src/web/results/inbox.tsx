import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../storage/reports.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { useText } from "../context.js";
import { useDroppedFiles } from "../platform/dropped-files.js";
import { FileButton, Form, Problem } from "../ui/fields.js";
import type { Outcome } from "./intake.js";

/** Takes results in any form, and tells whether they could all be read. */
type Take = (inputs: readonly (File | string)[]) => Promise<boolean>;

export function Inbox({ take }: { take: Take }): JSX.Element {
  const text = useText(RESULTS_TEXT);
  const [pasted, setPasted] = useState("");
  useDroppedFiles(take);

  return (
    <Form
      class="card no-print"
      submit={text.add}
      onSubmit={async () => (await take([pasted])) && setPasted("")}
      actions={<FileButton label={text.chooseFiles} multiple onFile={(...files) => take(files)} />}
    >
      <h2>{text.bringIn}</h2>
      <label class="field">
        {text.paste}
        <textarea
          rows={2}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <p class="aside">{text.dropHelp}</p>
    </Form>
  );
}

function namesOf(reports: readonly Report[]): string {
  return [...new Set(reports.map(({ pupil }) => pupil))].join(", ");
}

/** What became of each result that was brought in. */
export function OutcomeMessages({ outcome }: { outcome: Outcome }): JSX.Element {
  const text = useText(RESULTS_TEXT);
  const { untitled } = useText(TEACHER_TEXT);
  if (typeof outcome === "string") return <Problem>{text[outcome]}</Problem>;
  const { added, repeated, strays, unreadable, isSaved } = outcome;
  const news = [
    added.length > 0 && text.added(added.length, namesOf(added)),
    repeated.length > 0 && text.repeated(repeated.length),
  ].filter(Boolean);
  return (
    <>
      {news.length > 0 && <p class="hint">{news.join(" ")}</p>}
      <Problem>{!isSaved && text.notSaved}</Problem>
      {[...new Set(strays.map(({ title }) => title))].map((title) => (
        <Problem key={title}>
          {text.stray(title || untitled, namesOf(strays.filter((report) => report.title === title)))}
        </Problem>
      ))}
      {[...new Set(unreadable)].map((problem) => (
        <Problem key={problem}>
          {text.unreadable[problem](unreadable.filter((one) => one === problem).length)}
        </Problem>
      ))}
    </>
  );
}
