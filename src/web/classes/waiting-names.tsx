import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addPupils, byName, type Class, nameKey } from "../../classroom/class.js";
import { type Filed, nameOf } from "../../classroom/filed.js";
import { groupBy, type ResultTable } from "../../classroom/table.js";
import { changePupils, giveResults } from "../../storage/class-changes.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Form, Problem, Select } from "../ui/fields.js";

interface WaitingNamesProps {
  readonly group: Class;
  readonly tables: readonly ResultTable[];
  readonly onRemove: (some: readonly Filed[]) => void;
}

/** Asks whose the results are that bear no pupil's name. Nothing is guessed. */
export function WaitingNames({ group, tables, onRemove }: WaitingNamesProps): JSX.Element | null {
  const text = useText(CLASSES_TEXT);
  const waiting = tables
    .flatMap(({ pupils }) => pupils.filter(({ pupil }) => !pupil))
    .flatMap(({ lines }) => lines.map(({ filed }) => filed));
  if (waiting.length === 0) return null;
  return (
    <section class="card waiting no-print">
      <h2>{text.whoIs}</h2>
      <p class="aside">{text.whoIsHelp}</p>
      {groupBy(waiting, (filed) => nameKey(nameOf(filed))).map((same) => (
        <Question key={nameKey(nameOf(same[0]))} group={group} filed={same} onRemove={() => onRemove(same)} />
      ))}
    </section>
  );
}

/** No pupil's id has a capital. */
const NEW_PUPIL = "NEW";

interface QuestionProps {
  readonly group: Class;
  readonly filed: readonly [Filed, ...Filed[]];
  readonly onRemove: () => void;
}

function Question({ group, filed, onRemove }: QuestionProps): JSX.Element {
  const { vault, randomId } = usePage().services;
  const text = useText(CLASSES_TEXT);
  const table = useText(TABLE_TEXT);
  const [answer, setAnswer] = useState("");
  const [isTried, setTried] = useState(false);
  const name = nameOf(filed[0]);
  const pupils = [...group.pupils].sort(byName).map((pupil) => [pupil.id, pupil.name] as const);

  async function confirm(): Promise<void> {
    setTried(true);
    const added = { id: randomId(), name, otherNames: [] };
    if (answer === NEW_PUPIL) await changePupils(vault, group.id, (latest) => addPupils(latest, [added]));
    else if (answer) await giveResults(vault, group.id, filed, { pupilId: answer, isForGood: true });
  }

  return (
    <>
      <Form
        class="one-line"
        submit={text.confirm}
        onSubmit={confirm}
        actions={<Button onClick={onRemove}>{table.remove}</Button>}
      >
        <Select
          label={text.signed(name, filed.length)}
          value={answer}
          options={[["", table.choose], ...pupils, [NEW_PUPIL, text.newPupil]]}
          onChange={setAnswer}
        />
      </Form>
      <Problem>{isTried && !answer && table.nobodyChosen}</Problem>
    </>
  );
}
