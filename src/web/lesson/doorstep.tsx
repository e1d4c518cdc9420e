import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Roster } from "../../classroom/tablet.js";
import { type Lesson, MAX_NAME_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import type { Standing } from "../../session/mode.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import { Heading } from "../ui/heading.js";
import { TeacherCorner } from "./hand-over.js";
import { titleOf } from "./play.js";

interface NameProps {
  readonly lesson: Lesson;
  /** The classes whose names can be tapped. */
  readonly rosters: readonly Roster[];
  readonly onName: (name: string, isTapped?: boolean) => void;
}

/** The first screen of a lesson that asks for results. It tells nothing of who has played. */
export function NameScreen({ lesson, rosters, onName }: NameProps): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const isTablet = rosters.length > 0;
  return (
    <div class={isTablet ? "sheet doorstep wide" : "sheet doorstep"}>
      <Heading title={titleOf(lesson)} />
      {isTablet ? (
        <>
          <p class="lead">{text.tapName}</p>
          {rosters.map(({ id, name, pupils }) => (
            <fieldset key={id}>
              <legend class={rosters.length > 1 ? undefined : "visually-hidden"}>{name}</legend>
              <div class="roster">
                {pupils.map((pupil) => (
                  <Button key={pupil} onClick={() => onName(pupil, true)}>
                    {pupil}
                  </Button>
                ))}
              </div>
            </fieldset>
          ))}
          <details>
            <summary>{text.nameNotHere}</summary>
            <NameForm onName={onName} />
          </details>
        </>
      ) : (
        <NameForm onName={onName} />
      )}
      <TeacherCorner isTablet={isTablet} />
    </div>
  );
}

function NameForm({ onName }: Pick<NameProps, "onName">): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const [typed, setTyped] = useState("");
  const [wasTried, setTried] = useState(false);
  const name = printable(printable(typed).slice(0, MAX_NAME_LENGTH));
  return (
    <Form class="card" submit={text.start} onSubmit={() => (name ? onName(name) : setTried(true))}>
      <TextField label={text.name} value={typed} maxLength={MAX_NAME_LENGTH} onInput={setTyped} />
      <Problem>{wasTried && !name && text.nameMissing}</Problem>
      <p class="aside">{text.nameHelp}</p>
    </Form>
  );
}

interface ResumeProps {
  readonly lesson: Lesson;
  readonly standing: Standing;
  readonly onResume: () => void;
  /** The other ways on. */
  readonly children: ComponentChildren;
}

/** Shows no word and no score, since whoever arrives may not be whoever left. */
export function ResumeOffer({ lesson, standing, onResume, children }: ResumeProps): JSX.Element {
  const text = useText(PUPIL_TEXT);
  const { isOver, progress: { place = 1, total = 1, players } = {} } = standing;
  const name = players?.names[0];
  const named = name && (isOver ? text.pupilFinished(name) : text.pupilUnderWay(name, place, total));
  return (
    <div class="sheet doorstep">
      <Heading title={titleOf(lesson)} />
      <div class="card">
        <p class="lead">{named ?? (isOver ? text.finished : text.underWay(place, total))}</p>
        <div class="row">
          <Button kind="primary" onClick={onResume}>
            {isOver ? text.seeResult : text.resume}
          </Button>
          {children}
        </div>
      </div>
    </div>
  );
}
