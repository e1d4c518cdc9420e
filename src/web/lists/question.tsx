import type { JSX } from "preact";
import type { Alternative } from "../../lists/alternatives.js";
import type { Choices } from "../../lists/choices.js";
import { describeAlternative } from "../../text/describe-reading.js";
import { LIST_TEXT } from "../../text/lists.js";
import { ENCODINGS, READING_TEXT } from "../../text/page-reading.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import type { Understood } from "./reader.js";
import "./reading.css";

interface QuestionProps {
  readonly understood: Understood;
  readonly onAnswer: (choices: Choices) => void;
  readonly onClose: () => void;
}

/** Asks what a file leaves open, and shows a few words of each way to read it. */
export function ReadingQuestion({
  understood: { choices, alternatives },
  onAnswer,
  onClose,
}: QuestionProps): JSX.Element {
  const { language } = usePage();
  const text = useText(READING_TEXT);
  const lists = useText(LIST_TEXT);
  const [first] = alternatives;
  const aboutCells = first?.column
    ? [text.whichColumn, lists.ambiguous]
    : [text.whichLayout, lists.twoReadings];
  const [title = "", reason] = first?.choices.encoding ? [text.whichEncoding, text.undecoded] : aboutCells;

  function labelOf(alternative: Alternative): string {
    const encoding = ENCODINGS.find((name) => name === alternative.choices.encoding);
    return encoding ? text.encodings[encoding] : describeAlternative(alternative, language);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{reason}</p>
      <div class="alternatives">
        {alternatives.map((one) => (
          <Button key={labelOf(one)} onClick={() => onAnswer({ ...choices, ...one.choices })}>
            <strong>{labelOf(one)}</strong> <span>{one.sample.join(" · ")}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
