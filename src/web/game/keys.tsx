import type { ComponentChildren, JSX } from "preact";
import { ALPHABET } from "../../core/letters.js";
import type { RoundView } from "../../session/view.js";
import type { KeyboardLayout } from "../../storage/settings.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { useLetterKeys } from "./use-letter-keys.js";
import type { Moves } from "./use-moves.js";
import "./keys.css";

/** The alphabet is one row, which the style sheet wraps to the screen's width. */
const ROWS: Record<KeyboardLayout, readonly string[]> = {
  abc: [ALPHABET.join("")],
  azerty: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
  qwerty: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
};

interface KeyboardProps {
  readonly letters: readonly string[];
  readonly drawKey: (letter: string) => JSX.Element;
  /** Comes after the last letter. */
  readonly children?: ComponentChildren;
}

/** A to Z in the player's layout, then any other letters. */
export function Keyboard({ letters, drawKey, children }: KeyboardProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const { layout } = usePage().settings;
  const extras = letters.filter((letter) => !ALPHABET.includes(letter));
  const isExtended = extras.length > 0 || children;
  return (
    <fieldset class={`keys ${layout} ${isExtended ? "extended" : ""}`} aria-label={text.keys}>
      {ROWS[layout].map((row) => (
        <div key={row}>{[...row].map(drawKey)}</div>
      ))}
      {isExtended && (
        <div>
          {extras.map(drawKey)}
          {children}
        </div>
      )}
    </fieldset>
  );
}

/** The letters to guess with, on the screen and on a real keyboard. */
export function Keys({ view, moves }: { view: RoundView; moves: Moves }): JSX.Element {
  const text = useText(PAGE_TEXT);
  useLetterKeys(moves.guess);

  function drawKey(letter: string): JSX.Element {
    if (!view.tried.includes(letter)) {
      return (
        <button
          key={letter}
          type="button"
          class={letter === view.nudge ? "key advised" : "key"}
          onClick={() => moves.guess(letter)}
        >
          {letter}
        </button>
      );
    }
    const state = view.missed.includes(letter) ? "miss" : "hit";
    return (
      <button
        key={letter}
        type="button"
        class={`key ${state}`}
        aria-disabled="true"
        aria-label={`${letter}, ${text.keyState[state]}`}
      >
        {letter}
      </button>
    );
  }

  return <Keyboard letters={view.keys} drawKey={drawKey} />;
}
