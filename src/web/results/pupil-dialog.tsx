import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byName, type Class, nameKey } from "../../classroom/class.js";
import { type Filed, nameOf } from "../../classroom/filed.js";
import { isFinished, verdictOf } from "../../classroom/result.js";
import { gaveTrouble, type PupilLines, type ResultTable } from "../../classroom/table.js";
import { MAX_NAME_LENGTH } from "../../core/lesson.js";
import { printable, withArticle } from "../../core/word.js";
import { giveResults } from "../../storage/class-changes.js";
import { relabel } from "../../storage/register.js";
import { describeDate } from "../../text/dates.js";
import { describeWholeMark, nameRules } from "../../text/results-describe.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox, Form, Problem, Select, TextField } from "../ui/fields.js";
import { SIGNS } from "./grid.js";

interface PupilDialogProps {
  readonly own: PupilLines;
  readonly table: ResultTable;
  readonly group?: Class;
  readonly onRemove: (some: readonly Filed[]) => void;
  readonly onClose: () => void;
}

/** What one pupil wrote, and the ways to rename, join, separate or delete their lines. */
export function PupilDialog({ own, table, group, onRemove, onClose }: PupilDialogProps): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(TABLE_TEXT);
  const all = own.lines.map(({ filed }) => filed);
  const [ticked, setTicked] = useState(all);
  const [name, setName] = useState(own.name);
  const [other, setOther] = useState("");
  const [isForGood, setForGood] = useState(!own.pupil);
  const [problem, setProblem] = useState("");
  const isWhole = ticked.length === all.length;
  const others = group
    ? [...group.pupils].sort(byName).filter(({ id }) => id !== own.pupil?.id)
    : table.pupils.filter((one) => one.name !== own.name).map((one) => ({ id: one.name, name: one.name }));

  // Only a name that is no pupil's own can be made to stand for one.
  const [signed, otherSigned] = new Set(ticked.map(nameOf));
  const isOwnName = group?.pupils.some((pupil) => nameKey(pupil.name) === nameKey(signed ?? ""));
  const nickname = group && !otherSigned && !isOwnName ? signed : undefined;

  function apply(change: () => unknown, refusal?: string | false): void {
    const reason = ticked.length === 0 ? text.nothingTicked : refusal;
    setProblem(reason || "");
    if (reason) return;
    onClose();
    change();
  }

  function rename(): void {
    const given = printable(name);
    const staysJoined = !isWhole && nameKey(given) === nameKey(own.name);
    apply(
      () => relabel(vault, ticked, { name: given }),
      given ? staysJoined && text.needsOtherName : text.nameMissing,
    );
  }

  function move(): void {
    const answer = { pupilId: other, isForGood: isForGood && nickname !== undefined };
    apply(
      () => (group ? giveResults(vault, group.id, ticked, answer) : relabel(vault, ticked, { name: other })),
      !other && text.nobodyChosen,
    );
  }

  const tick = (filed: Filed, isOn: boolean): void =>
    setTicked(all.filter((one) => (one === filed ? isOn : ticked.includes(one))));

  return (
    <Dialog title={own.name} onClose={onClose}>
      {all.map((filed) => (
        <AttemptDetails
          key={filed.result.id}
          filed={filed}
          shownName={own.name}
          isTicked={ticked.includes(filed)}
          onTick={all.length > 1 ? (isOn) => tick(filed, isOn) : undefined}
        />
      ))}
      {all.length > 1 && <p class="aside">{text.separateHelp}</p>}
      {!group && (
        <Form class="one-line" submit={isWhole ? text.rename : text.separate} onSubmit={rename}>
          <TextField label={text.name} value={name} maxLength={MAX_NAME_LENGTH} onInput={setName} />
        </Form>
      )}
      {others.length > 0 && (
        <Form class="one-line" submit={group ? text.give : text.join} onSubmit={move}>
          <Select
            label={group ? text.giveTo : text.joinWith}
            value={other}
            options={[["", text.choose], ...others.map((one) => [one.id, one.name] as const)]}
            onChange={setOther}
          />
        </Form>
      )}
      {nickname && <Checkbox label={text.forGood(nickname)} checked={isForGood} onChange={setForGood} />}
      <Problem>{problem}</Problem>
      <div class="row">
        <Button onClick={() => apply(() => onRemove(ticked))}>{text.remove}</Button>
      </div>
    </Dialog>
  );
}

interface AttemptDetailsProps {
  readonly filed: Filed;
  readonly shownName: string;
  readonly isTicked: boolean;
  readonly onTick?: (isOn: boolean) => void;
}

function AttemptDetails({
  filed: { result },
  shownName,
  isTicked,
  onTick,
}: AttemptDetailsProps): JSX.Element {
  const { language } = usePage();
  const text = useText(TABLE_TEXT);
  const label = [
    describeDate(result.at, language, "withTime"),
    nameRules(result.options, language),
    !isFinished(result) && text.unfinished,
    result.name !== shownName && text.signedAs(result.name),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <div class="attempt">
      {onTick ? <Checkbox label={label} checked={isTicked} onChange={onTick} /> : <p>{label}</p>}
      <ul>
        {result.marks.filter(gaveTrouble).map((mark) => (
          <li key={mark.item}>
            <span aria-hidden="true">{SIGNS[verdictOf(mark)]}</span>{" "}
            <strong>{withArticle(mark.article, mark.word)}</strong> {describeWholeMark(mark, language)}
          </li>
        ))}
      </ul>
    </div>
  );
}
