import type { JSX } from "preact";
import { type Choices, type Grid, withRole } from "../../lists/understand.js";
import { GAME_TEXT } from "../../text/game.js";
import { LIST_TEXT } from "../../text/lists.js";
import { ENCODINGS, READING_TEXT } from "../../text/page-reading.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import type { Understood } from "./reader.js";

const SAMPLE_ROWS = 3;
const MAX_SAMPLE_LENGTH = 32;

interface QuestionProps {
  readonly understood: Understood;
  readonly onAnswer: (choices: Choices) => void;
  readonly onClose: () => void;
}

type Answer = readonly [label: string, changes: Partial<Choices>];

export function needsAnswer(understood: Understood): boolean {
  const { doubt, grids } = understood.reading;
  return isUndecoded(understood) || doubt !== undefined || grids.some(({ isAmbiguous }) => isAmbiguous);
}

function isUndecoded({ input, choices, reading }: Understood): boolean {
  return (
    typeof input !== "string" && !choices.encoding && reading.skipped.some((row) => row.reason === "encoding")
  );
}

/** Asks what a file leaves open: its encoding, else its layout, else its column of words. */
export function Question({ understood, onAnswer, onClose }: QuestionProps): JSX.Element {
  const text = useText(READING_TEXT);
  const lists = useText(LIST_TEXT);
  const { labelled } = useText(GAME_TEXT);
  const { choices, reading } = understood;
  const grid = reading.grids.find(({ isAmbiguous }) => isAmbiguous) ?? (reading.grids[0] as Grid);

  function columnAnswer(name: string, column: number): Answer {
    const sample = grid.rows.slice(0, SAMPLE_ROWS).flatMap((cells) => cells[column] || []);
    return [
      labelled(name || lists.column(column + 1), `${sample.join(", ").slice(0, MAX_SAMPLE_LENGTH)}…`),
      { roles: { ...choices.roles, [grid.shape]: withRole(grid.roles, column, "word") } },
    ];
  }

  function question(): [title: string, reason: string, answers: readonly Answer[]] {
    if (isUndecoded(understood)) {
      const answers = ENCODINGS.map((encoding): Answer => [text.encodings[encoding], { encoding }]);
      return [text.whichEncoding, text.undecoded, answers];
    }
    if (reading.doubt) {
      const answers = [reading.doubt, "rows" as const].map(
        (layout): Answer => [lists.layout[layout], { layout }],
      );
      return [text.whichLayout, lists.twoReadings, answers];
    }
    const allColumns: Answer[] = [
      [text.allAsWords, { layout: "words" }],
      [text.allAsGroups, { layout: "columns" }],
    ];
    const offersAll = reading.layout === "rows" && !choices.layout;
    return [
      text.whichColumn,
      lists.ambiguous,
      [...grid.names.map(columnAnswer), ...(offersAll ? allColumns : [])],
    ];
  }

  const [title, reason, answers] = question();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{reason}</p>
      {reading.doubt && (
        <blockquote class="excerpt">
          {grid.rows.map((cells) => cells.filter(Boolean).join(" | ")).join("\n")}
        </blockquote>
      )}
      <div class="answers">
        {answers.map(([label, changes]) => (
          <Button key={label} onClick={() => onAnswer({ ...choices, ...changes })}>
            <span>{label}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
