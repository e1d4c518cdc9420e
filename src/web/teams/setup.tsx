import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Lesson, MAX_NAME_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { MAX_TEAMS, MIN_TEAMS, repeatedName } from "../../modes/teams.js";
import type { Standing } from "../../session/mode.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { useText } from "../context.js";
import { titleOf } from "../lesson/play.js";
import { Button } from "../ui/button.js";
import { ConfirmDialog } from "../ui/dialog.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { Tiles } from "../ui/tiles.js";

const COUNTS = Array.from({ length: MAX_TEAMS - MIN_TEAMS + 1 }, (_, index) => MIN_TEAMS + index);

interface SetupProps {
  readonly lesson: Lesson;
  readonly listId: string;
  /** Of the last match, whose teams are offered again. */
  readonly standing: Standing;
  readonly onStart: (names: readonly string[]) => void;
  readonly onResume: () => void;
}

export function TeamSetup({ lesson, listId, standing, onStart, onResume }: SetupProps): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const pupil = useText(PUPIL_TEXT);
  const { teams, progress, isOver } = standing;
  const [count, setCount] = useState(teams?.length ?? MIN_TEAMS);
  const [typed, setTyped] = useState(text.colours.map((colour, team) => teams?.[team]?.name ?? colour));
  const [isAsking, setAsking] = useState(false);
  const underWay = teams && progress?.isUnderWay ? progress : undefined;
  const names = text.colours.slice(0, count).map((colour, team) => printable(typed[team] ?? "") || colour);
  const repeated = repeatedName(names);
  const [wasTried, setTried] = useState(false);
  const start = (): void => onStart(names);

  function submit(): void {
    setTried(true);
    if (repeated) return;
    if (underWay) setAsking(true);
    else start();
  }

  return (
    <Sheet title={text.inTeams} back={{ href: `#/lists/${listId}`, label: titleOf(lesson) }}>
      {underWay && (
        <Card>
          <p class="lead">{text.matchUnderWay(underWay.place, underWay.total)}</p>
          <div class="row">
            <Button kind="primary" onClick={onResume}>
              {pupil.resume}
            </Button>
          </div>
        </Card>
      )}
      {teams && isOver && (
        <Card>
          <p class="lead">{text.matchOver}</p>
          <div class="row">
            <Button onClick={onResume}>{text.seePodium}</Button>
          </div>
        </Card>
      )}
      <Form class="card" submit={underWay ? text.newMatch : pupil.start} onSubmit={submit}>
        <p>{text.teamRules}</p>
        <Tiles
          legend={text.teamCount}
          kind="team-counts"
          tiles={COUNTS.map((value) => ({ value, label: value }))}
          value={count}
          onChange={setCount}
        />
        <div class="fields">
          {[...typed.slice(0, count).entries()].map(([team, name]) => (
            <div key={team} class={`team-name team-${team}`}>
              <TextField
                label={text.teamName(team + 1)}
                value={name}
                maxLength={MAX_NAME_LENGTH}
                onInput={(value) => setTyped((all) => all.map((other, at) => (at === team ? value : other)))}
              />
            </div>
          ))}
        </div>
        <Problem>{wasTried && repeated && text.sameName(repeated)}</Problem>
      </Form>
      {isAsking && (
        <ConfirmDialog
          label={text.newMatch}
          question={text.confirmNewMatch}
          onConfirm={start}
          onClose={() => setAsking(false)}
        />
      )}
    </Sheet>
  );
}
