import type { JSX } from "preact";
import { DRAWINGS, type Drawing } from "../../core/lesson.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { Icon } from "../ui/icon.js";
import { Tiles } from "../ui/tiles.js";
import { Poster } from "./picture.js";

interface ChoiceProps {
  readonly value: Drawing;
  readonly onChange: (drawing: Drawing) => void;
}

export function DrawingChoice({ value, onChange }: ChoiceProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const tiles = DRAWINGS.map((drawing) => ({
    value: drawing,
    label: text.drawings[drawing],
    picture: <Poster drawing={drawing} />,
  }));
  return (
    <Tiles
      legend={text.chooseDrawing}
      kind="drawing-choice"
      tiles={tiles}
      value={value}
      onChange={onChange}
    />
  );
}

/** The player's drawing. A tap changes it for the next one. */
export function DrawingSwitch(): JSX.Element {
  const { settings, change, announce } = usePage();
  const text = useText(PAGE_TEXT);
  const next = DRAWINGS[(DRAWINGS.indexOf(settings.drawing) + 1) % DRAWINGS.length] as Drawing;

  function turn(): void {
    change({ drawing: next });
    announce(text.drawings[next]);
  }

  return (
    <button
      type="button"
      class="poster"
      aria-label={text.changeDrawing}
      title={text.changeDrawing}
      onClick={turn}
    >
      <Poster drawing={settings.drawing} />
      <Icon name="swap" />
    </button>
  );
}
