import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mergeClasses } from "../../classroom/class.js";
import { MAX_NAME_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { changeClasses } from "../../storage/classes.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { ClassLinks } from "./class-links.js";
import { useNamesField } from "./names-field.js";
import { useClasses } from "./use-classes.js";

/** The classes, and the form that makes one. */
export function ClassesScreen(): JSX.Element | null {
  const { vault, randomId } = usePage().services;
  const text = useText(CLASSES_TEXT);
  const results = useText(RESULTS_TEXT);
  const [classes, task] = useClasses();
  // Drawn once, so that a second press makes no second class.
  const [id] = useState(randomId);
  const [name, setName] = useState("");
  const [isTried, setTried] = useState(false);
  const names = useNamesField(text.firstNames);
  const problem = printable(name) ? names.problem : text.classNameMissing;

  async function create(): Promise<void> {
    setTried(true);
    if (problem) return;
    const group = { id, name: printable(name), pupils: names.makePupils(), assignments: [] };
    await changeClasses(vault, (latest) => mergeClasses(latest, [group]));
    location.assign(`#/classes/${id}`);
  }

  if (!classes) return null;
  return (
    <Sheet title={text.title} back={{ href: "#/results", label: results.title }}>
      <TaskStatus task={task} />
      {classes.length === 0 && <p>{text.about}</p>}
      <ClassLinks classes={classes} />
      <Form class="card" submit={text.create} onSubmit={create}>
        <h2>{text.newClass}</h2>
        <TextField label={text.className} value={name} maxLength={MAX_NAME_LENGTH} onInput={setName} />
        {names.field}
        <Problem>{isTried && problem}</Problem>
      </Form>
    </Sheet>
  );
}
