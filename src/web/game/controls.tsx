import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundView } from "../../session/view.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import type { Moves } from "./use-moves.js";
import "./controls.css";

interface ControlsProps {
  readonly offers: RoundView["offers"];
  readonly moves: Moves;
}

/** What lies under the keys during a game. */
export function PlayControls({ offers, moves }: ControlsProps): JSX.Element {
  const { language } = usePage();
  const text = useText(PAGE_TEXT);
  const [typed, setTyped] = useState("");

  function submit(): void {
    // A word that is refused stays in the field, to be corrected.
    moves.guess(typed, () => setTyped(""));
  }

  return (
    <div class="controls">
      <Form class="guess" submit={text.try} onSubmit={submit}>
        <TextField label={text.guessField} isLabelHidden value={typed} onInput={setTyped} />
      </Form>
      <div class="row">
        {offers.spokenWord !== "never" && (
          <button type="button" class="button small listen" onClick={moves.hearWord}>
            <Icon name="sound" />
            {text.hearWord}
          </button>
        )}
        {offers.clue && (
          <Button kind="small" onClick={moves.showClue}>
            {GAME_TEXT[language].clue}
          </Button>
        )}
        {offers.nudge && (
          <Button kind="small" onClick={moves.nudge}>
            {text.nudge}
          </Button>
        )}
        <ConfirmButton
          kind="small"
          label={text.giveUp}
          question={text.confirmGiveUp}
          onConfirm={moves.resign}
        />
      </div>
    </div>
  );
}

/** Has screen readers say the game again. It does nothing for anyone else, so it shows only with the focus. */
export function RepeatButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button small on-focus" onClick={onClick}>
      {useText(PAGE_TEXT).repeat}
    </button>
  );
}
