import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  addPupils,
  byName,
  type Class,
  isSameSpelling,
  type Pupil,
  renamePupil,
} from "../../classroom/class.js";
import { MAX_NAME_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import {
  changeClass,
  changePupils,
  forgetAnswer,
  removeClass,
  removePupil,
} from "../../storage/class-changes.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import { useNamesField } from "./names-field.js";

/** Makes a change, and gives what to say if it is refused or not saved. */
function useChange(): [
  problem: string,
  attempt: (refusal: string | undefined, change: () => Promise<boolean>) => Promise<boolean>,
] {
  const text = useText(TABLE_TEXT);
  const [problem, setProblem] = useState("");
  return [
    problem,
    async (refusal, change) => {
      const isDone = !refusal && (await change().catch(() => false));
      setProblem(isDone ? "" : (refusal ?? text.changeNotSaved));
      return isDone;
    },
  ];
}

export function ClassEditor({ group, isOpen }: { group: Class; isOpen: boolean }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(CLASSES_TEXT);
  const [name, setName] = useState(group.name);
  const [problem, attempt] = useChange();
  const names = useNamesField(
    text.newNames,
    group.pupils.map((pupil) => pupil.name),
  );

  async function add(): Promise<void> {
    const added = names.makePupils();
    const change = (): Promise<boolean> => changePupils(vault, group.id, (now) => addPupils(now, added));
    if (await attempt(names.problem, change)) names.clear();
  }

  const rename = (): unknown =>
    attempt(printable(name) ? undefined : text.classNameMissing, () =>
      changeClass(vault, group.id, (now) => ({ ...now, name: printable(name) })),
    );
  const remove = async (): Promise<unknown> =>
    (await attempt(undefined, () => removeClass(vault, group.id))) && location.replace("#/results");
  return (
    <details class="card no-print" open={isOpen || undefined}>
      <summary>{text.edit}</summary>
      <div class="stack">
        <ul class="pupil-links">
          {[...group.pupils].sort(byName).map((pupil) => (
            <li key={pupil.id}>
              <a href={`#/classes/${group.id}/${pupil.id}`}>{pupil.name}</a>
            </li>
          ))}
        </ul>
        <Form class="one-line" submit={text.addPupils} onSubmit={add}>
          <div class="stack">{names.field}</div>
        </Form>
        <Form class="one-line" submit={text.rename} onSubmit={rename}>
          <TextField label={text.className} value={name} maxLength={MAX_NAME_LENGTH} onInput={setName} />
        </Form>
        <Problem>{problem}</Problem>
        <div class="row">
          <ConfirmButton
            label={text.removeClass}
            question={text.confirmRemoveClass(group.name)}
            onConfirm={remove}
          />
        </div>
      </div>
    </details>
  );
}

export function PupilEditor({ group, pupil }: { group: Class; pupil: Pupil }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(CLASSES_TEXT);
  const { nameMissing } = useText(TABLE_TEXT);
  const [typed, setTyped] = useState(pupil.name);
  const [problem, attempt] = useChange();
  const name = printable(typed);
  const isTaken = group.pupils.some((other) => other !== pupil && isSameSpelling(other.name, name));
  const refusal = isTaken ? text.namesProblem.twice(name) : undefined;

  const rename = (): unknown =>
    attempt(name ? refusal : nameMissing, () =>
      changePupils(vault, group.id, (now) => renamePupil(now, pupil.id, name)),
    );
  const remove = async (): Promise<unknown> =>
    (await attempt(undefined, () => removePupil(vault, group.id, pupil.id))) &&
    location.replace(`#/classes/${group.id}`);
  return (
    <details class="card no-print">
      <summary>{text.editPupil}</summary>
      <div class="stack">
        <Form class="one-line" submit={text.rename} onSubmit={rename}>
          <TextField label={text.firstName} value={typed} maxLength={MAX_NAME_LENGTH} onInput={setTyped} />
        </Form>
        {pupil.otherNames.length > 0 && (
          <div class="row">
            <p>{text.otherNames}</p>
            {pupil.otherNames.map((other) => (
              <Button key={other} kind="small" onClick={() => forgetAnswer(vault, group.id, other)}>
                {text.forget(other)}
              </Button>
            ))}
          </div>
        )}
        <Problem>{problem}</Problem>
        <div class="row">
          <ConfirmButton
            label={text.removePupil}
            question={text.confirmRemovePupil(pupil.name)}
            onConfirm={remove}
          />
        </div>
      </div>
    </details>
  );
}
