import "../lesson/launch.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Assignment, classTagOf, toLesson } from "../../classroom/assignment.js";
import { MAX_ASSIGNED_WORDS, planOf, withAssignment } from "../../classroom/hand-out.js";
import type { List } from "../../classroom/list.js";
import type { Lesson, LessonOptions } from "../../core/lesson.js";
import { linkTo } from "../../share/address.js";
import { makeFragment } from "../../share/link.js";
import { CLASSES_KEY, loadClasses, sendToClass } from "../../storage/classes.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { homeAddress } from "../platform/home.js";
import { PrintButton } from "../print/print-button.js";
import { Button } from "../ui/button.js";
import { Checkbox, Select } from "../ui/fields.js";
import { useReading } from "../ui/use-stored.js";
import { HtmlFileButton, ScormButton } from "./file-buttons.js";
import { ShareDialog } from "./share-dialog.js";

interface LaunchProps {
  readonly list: List;
  readonly onChange: (changes: Partial<LessonOptions>) => void;
  readonly onEdit: (change: (latest: List) => Partial<List>) => void;
}

/** The ways to play a list or hand it out. */
export function Launch({ list, onChange, onEdit }: LaunchProps): JSX.Element {
  const { language, services } = usePage();
  const text = useText(TEACHER_TEXT);
  const classroom = useText(CLASSROOM_TEXT);
  const results = useText(RESULTS_TEXT);
  const [classes = []] = useReading(loadClasses, (key) => key === CLASSES_KEY);
  const { assignment, orCorrection } = useMemo(() => planOf(list), [list]);
  const lesson = useMemo(
    () => ({ ...toLesson(assignment), interfaceLanguage: language }),
    [assignment, language],
  );
  const count = lesson.entries.length;
  const { asksResults } = list.options;
  const chosenClass = classes.find(({ id }) => classTagOf(id) === list.classTag);

  function handOut(given: Assignment): void {
    onEdit((latest) => ({ assignments: withAssignment(latest, given).assignments }));
    const sent = { id: given.id, title: given.title, at: services.now().getTime() };
    if (chosenClass && asksResults) void sendToClass(services.vault, chosenClass.id, sent);
  }

  return (
    <div class="card launch">
      <p class="lead">{count === 0 ? text.nothingTicked : text.toPlay(count)}</p>
      {orCorrection ? (
        <fieldset class="stack launch-question">
          <legend>{classroom.unclear(orCorrection.title)}</legend>
          <div class="row">
            <Button onClick={() => handOut(orCorrection)}>{classroom.correction}</Button>
            <Button onClick={() => handOut(assignment)}>{classroom.newLesson}</Button>
          </div>
          <p class="aside">{classroom.unclearHelp}</p>
        </fieldset>
      ) : (
        <Ways lesson={lesson} listId={list.id} onUse={() => count > 0 && handOut(assignment)} />
      )}
      <div class="launch-results">
        <Checkbox
          label={results.ask}
          checked={asksResults}
          onChange={(isOn) => onChange({ asksResults: isOn })}
        />
        {asksResults && classes.length > 0 && (
          <Select
            label={classroom.forClass}
            value={chosenClass && list.classTag}
            options={[
              [undefined, classroom.noClass],
              ...classes.map(({ id, name }) => [classTagOf(id), name] as const),
            ]}
            onChange={(classTag) => onEdit(() => ({ classTag }))}
          />
        )}
        {asksResults && (
          <p>
            {results.askHelp} <a href={`#/results/${(orCorrection ?? assignment).id}`}>{results.see}</a>
          </p>
        )}
      </div>
    </div>
  );
}

interface WaysProps {
  readonly lesson: Lesson;
  readonly listId: string;
  /** Called when any of the buttons is pressed: the lesson may then be in pupils' hands. */
  readonly onUse: () => void;
}

function Ways({ lesson, listId, onUse }: WaysProps): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const classroom = useText(CLASSROOM_TEXT);
  const modes = useText(MODES_TEXT);
  const [isSharing, setSharing] = useState(false);
  const isEmpty = lesson.entries.length === 0;
  const address = homeAddress(usePage().settings);
  // The link to a dictionary would fit in no code, and be slow to make at each edit.
  const link = useMemo(() => {
    const fragment = lesson.entries.length <= MAX_ASSIGNED_WORDS ? makeFragment(lesson) : undefined;
    return address && fragment?.ok ? linkTo(address, fragment.value) : undefined;
  }, [lesson, address]);
  const noticeUse = ({ target }: Event): void => void ((target as Element).closest(".button") && onUse());
  return (
    <div class="launch-ways" onClickCapture={noticeUse}>
      <fieldset>
        <legend>{classroom.inClass}</legend>
        <div class="row">
          <Button kind="primary" isOff={isEmpty} onClick={() => location.assign(`#/lists/${listId}/play`)}>
            {modes.play}
          </Button>
          <Button isOff={isEmpty} onClick={() => location.assign(`#/lists/${listId}/teams`)}>
            {classroom.inTeams}
          </Button>
        </div>
      </fieldset>
      <fieldset>
        <legend>{classroom.handOut}</legend>
        <div class="row">
          <Button isOff={isEmpty} onClick={() => setSharing(true)}>
            {text.linkAndQr}
          </Button>
          <PrintButton lesson={lesson} link={link} />
          <HtmlFileButton lesson={lesson} />
          <ScormButton lesson={lesson} />
        </div>
      </fieldset>
      {isSharing && <ShareDialog lesson={lesson} onClose={() => setSharing(false)} />}
    </div>
  );
}
