import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LessonOptions } from "../../core/lesson.js";
import { lessonOf, type SavedList } from "../../storage/saved-lists.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { homeAddress } from "../platform/home.js";
import { Button } from "../ui/button.js";
import { Checkbox } from "../ui/fields.js";
import { HtmlFileButton, ScormButton } from "./file-buttons.js";
import { ShareDialog } from "./share-dialog.js";

interface LaunchProps {
  readonly list: SavedList;
  readonly onChange: (changes: Partial<LessonOptions>) => void;
}

/** The ways to play a list or hand it out. */
export function Launch({ list, onChange }: LaunchProps): JSX.Element {
  const { language } = usePage();
  const text = useText(TEACHER_TEXT);
  const classroom = useText(CLASSROOM_TEXT);
  const results = useText(RESULTS_TEXT);
  const modes = useText(MODES_TEXT);
  const [isSharing, setSharing] = useState(false);
  const lesson = useMemo(() => ({ ...lessonOf(list), interfaceLanguage: language }), [list, language]);
  const isEmpty = lesson.entries.length === 0;
  const { asksResults } = list.options;
  return (
    <div class="card launch">
      <p class="lead">{isEmpty ? text.nothingTicked : text.toPlay(lesson.entries.length)}</p>
      <div class="launch-ways">
        <fieldset>
          <legend>{classroom.inClass}</legend>
          <div class="row">
            <Button kind="primary" isOff={isEmpty} onClick={() => location.assign(`#/lists/${list.id}/play`)}>
              {modes.play}
            </Button>
            <Button isOff={isEmpty} onClick={() => location.assign(`#/lists/${list.id}/teams`)}>
              {classroom.inTeams}
            </Button>
          </div>
        </fieldset>
        <fieldset>
          <legend>{classroom.handOut}</legend>
          <div class="row">
            {/* A page that was opened as a file has no address to give. */}
            {homeAddress() && (
              <Button isOff={isEmpty} onClick={() => setSharing(true)}>
                {text.linkAndQr}
              </Button>
            )}
            <HtmlFileButton lesson={lesson} />
            <ScormButton lesson={lesson} />
          </div>
        </fieldset>
      </div>
      <div>
        <Checkbox
          label={results.ask}
          checked={asksResults}
          onChange={(isOn) => onChange({ asksResults: isOn })}
        />
        {asksResults && (
          <p>
            {results.askHelp} <a href={`#/results/${lesson.id}`}>{results.see}</a>
          </p>
        )}
      </div>
      {isSharing && <ShareDialog lesson={lesson} onClose={() => setSharing(false)} />}
    </div>
  );
}
