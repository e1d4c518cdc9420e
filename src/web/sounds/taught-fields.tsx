import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SOUND_CHOICE_TEXT } from "../../text/sound-choice.js";
import { lastStepOf, PROGRESSION, taughtUpTo } from "../../words/sounds/progression.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Checkbox } from "../ui/fields.js";
import "./sounds.css";

/** The graphemes of the progression as boxes to tick. */
function Graphemes({ wordCount }: { wordCount: number | undefined }): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(SOUND_CHOICE_TEXT);
  const { taught = [] } = settings;
  const [isOpen, setOpen] = useState(taught.length === 0);
  const last = lastStepOf(taught);
  const isTaught = (step: readonly string[]): boolean => step.every((grapheme) => taught.includes(grapheme));
  const nameOf = (step: readonly string[]): string =>
    step.map((id) => (id === "muettes" ? text.silentLetters : id.replace(/=(.+)/, "\u00a0[$1]"))).join(", ");

  function tick(step: readonly string[], isOn: boolean): void {
    const others = taught.filter((grapheme) => !step.includes(grapheme));
    // The first tick says how far the class has got.
    change({ taught: last ? [...others, ...(isOn ? step : [])] : taughtUpTo(step) });
  }

  return (
    <details class="taught" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {last ? text.upTo(nameOf(last)) : text.nothingTaught}
        {last && wordCount !== undefined && ` · ${text.wordsLeft(wordCount)}`}
      </summary>
      <fieldset>
        <legend>{last ? text.tickEach : text.tickLast}</legend>
        <div class="graphemes">
          {PROGRESSION.map((step) => (
            <Checkbox
              key={step[0]}
              label={nameOf(step)}
              checked={isTaught(step)}
              onChange={(isOn) => tick(step, isOn)}
            />
          ))}
        </div>
      </fieldset>
      {last && (
        <div class="row">
          <Button
            kind="small"
            isOff={isTaught(taughtUpTo(last))}
            onClick={() => change({ taught: taughtUpTo(last) })}
          >
            {text.tickUpTo(nameOf(last))}
          </Button>
          <Button kind="small" onClick={() => change({ taught: [] })}>
            {text.untickAll}
          </Button>
        </div>
      )}
    </details>
  );
}

/** What the class can read. It is a setting, since it lasts all year and grows by a little each week. */
export function TaughtFields({ wordCount }: { wordCount: number | undefined }): JSX.Element {
  const { settings, change } = usePage();
  return (
    <div>
      <Checkbox
        label={useText(SOUND_CHOICE_TEXT).onlyTaught}
        checked={settings.onlyTaught ?? false}
        onChange={(onlyTaught) => change({ onlyTaught })}
      />
      {settings.onlyTaught && <Graphemes wordCount={wordCount} />}
    </div>
  );
}
