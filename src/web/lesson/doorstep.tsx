import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Lesson, MAX_NAME_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import type { Standing } from "../../session/mode.js";
import { PAGE_TEXT } from "../../text/page.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import { Heading } from "../ui/heading.js";
import { titleOf } from "./play.js";
import "../styles/lesson.css";

/** The first screen of a lesson that asks for results. */
export function NameForm({
  lesson,
  onStart,
}: {
  lesson: Lesson;
  onStart: (name: string) => void;
}): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const [typed, setTyped] = useState("");
  const [wasTried, setTried] = useState(false);
  const name = printable(printable(typed).slice(0, MAX_NAME_LENGTH));
  return (
    <div class="sheet doorstep">
      <Heading title={titleOf(lesson)} />
      <Form class="card" submit={text.start} onSubmit={() => (name ? onStart(name) : setTried(true))}>
        <TextField label={text.name} value={typed} maxLength={MAX_NAME_LENGTH} onInput={setTyped} />
        <Problem>{wasTried && !name && text.nameMissing}</Problem>
        <p class="aside">{text.nameHelp}</p>
      </Form>
    </div>
  );
}

interface ResumeProps {
  readonly lesson: Lesson;
  readonly standing: Standing;
  readonly onResume: () => void;
  readonly onRestart: () => void;
}

/** Shows no word and no score, since whoever arrives may not be whoever left. */
export function ResumeOffer({ lesson, standing, onResume, onRestart }: ResumeProps): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const page = useText(PAGE_TEXT);
  const { isOver, progress: { place = 1, total = 1, players } = {} } = standing;
  const name = players?.names[0];
  const situation = name && (isOver ? text.pupilFinished(name) : text.pupilUnderWay(name, place, total));
  return (
    <div class="sheet doorstep">
      <Heading title={titleOf(lesson)} />
      <div class="card">
        <p class="lead">{situation ?? text.underWay(place, total)}</p>
        <div class="row">
          <Button kind="primary" onClick={onResume}>
            {isOver ? text.seeResult : text.resume}
          </Button>
          {name ? (
            <ConfirmButton
              label={text.nextPupil}
              question={isOver ? text.confirmNotHandedIn : text.confirmNextPupil(name)}
              onConfirm={onRestart}
            />
          ) : (
            <Button onClick={onRestart}>{page.replayAll}</Button>
          )}
        </div>
      </div>
    </div>
  );
}
