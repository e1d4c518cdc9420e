import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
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

type KeyState = "free" | "advised" | "hit" | "miss";

function stateOf(letter: string, { tried, missed, nudge }: RoundView): KeyState {
  if (tried.includes(letter)) return missed.includes(letter) ? "miss" : "hit";
  return letter === nudge ? "advised" : "free";
}

/** The letters to guess with, on the screen and on a real keyboard. */
export function Keys({ view, moves: { guess } }: { view: RoundView; moves: Moves }): JSX.Element {
  const text = useText(PAGE_TEXT);
  useLetterKeys(guess);
  // A move changes one key, and Preact skips an element that it is given again.
  const drawn = useMemo(() => new Map<string, JSX.Element>(), [guess, text]);

  function drawKey(letter: string): JSX.Element {
    const state = stateOf(letter, view);
    const isTried = state === "hit" || state === "miss";
    const key = drawn.get(letter + state) ?? (
      <button
        key={letter}
        type="button"
        class={state === "free" ? "key" : `key ${state}`}
        aria-disabled={isTried || undefined}
        aria-label={isTried ? `${letter}, ${text.keyState[state]}` : undefined}
        onClick={isTried ? undefined : () => guess(letter)}
      >
        {letter}
      </button>
    );
    drawn.set(letter + state, key);
    return key;
  }

  return <Keyboard letters={view.keys} drawKey={drawKey} />;
}
