import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addRows } from "../../lists/edit.js";
import { isInGroup } from "../../lists/groups.js";
import type { Reading } from "../../lists/understand.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { usePage, useText } from "../context.js";
import { Form, Problem } from "../ui/fields.js";
import { GrowingField } from "./growing-field.js";
import { SkippedRows } from "./skipped-rows.js";
import { type Taken, useIntake } from "./use-intake.js";
import type { OpenList } from "./use-list.js";

interface NewWordsProps {
  readonly open: OpenList;
  readonly typed: string;
  readonly onType: (typed: string | undefined) => void;
}

interface Addition {
  readonly reading?: Reading;
  readonly added: number;
  readonly repeated: number;
}

/** « Nouveau mot »: adds whatever « Mes listes » can read, typed, pasted or dropped. */
export function NewWords({ open, typed, onType }: NewWordsProps): JSX.Element {
  const { announce } = usePage();
  const text = useText(TEACHER_TEXT);
  const [addition, setAddition] = useState<Addition | undefined>(undefined);
  const [take, status] = useIntake(open.list.language, add);

  async function add({ lesson, understood, fileName }: Taken): Promise<void> {
    const { entries, group: shownGroup } = open.current();
    // A title over words that join a list names their group.
    const group = understood?.reading.title ?? shownGroup;
    // A place in another file means nothing in this list's own.
    const incoming = (lesson ?? understood).entries.map((entry) => ({ group, ...entry, id: undefined }));
    const added = addRows(entries, incoming).length - entries.length;
    const staysInGroup = incoming.every((entry) => isInGroup(entry, shownGroup));
    await open.save((latest) => ({
      entries: addRows(latest.entries, incoming),
      group: staysInGroup ? latest.group : undefined,
    }));
    setAddition({ added, repeated: incoming.length - added, reading: understood?.reading });
    announce(text.added(added));
    if (fileName === undefined && added > 0) onType(undefined);
  }

  function submit(): void {
    setAddition(undefined);
    if (typed.trim()) take(typed);
  }

  return (
    <>
      <Form class="guess new-words" submit={text.add} onSubmit={submit}>
        <GrowingField
          class="field"
          label={text.newWord}
          placeholder={text.newWord}
          value={typed}
          onInput={onType}
          onEnter={submit}
        />
      </Form>
      <p class="aside">{text.newWordHelp}</p>
      {status}
      {addition && (
        <>
          {addition.added > 0 && <p>{text.added(addition.added)}</p>}
          <Problem>{addition.repeated > 0 && text.repeated(addition.repeated)}</Problem>
          {addition.reading && <SkippedRows reading={addition.reading} />}
        </>
      )}
    </>
  );
}
