import type { JSX } from "preact";
import { ALPHABET } from "../../core/letters.js";
import type { RoundView } from "../../session/view.js";
import type { Layout } from "../../storage/settings.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";

/** The alphabet is one row, which the style sheet wraps to the screen's width. */
const ROWS: Record<Layout, readonly string[]> = {
  abc: [ALPHABET.join("")],
  azerty: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
  qwerty: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
};

interface KeysProps {
  readonly view: RoundView;
  readonly onKey: (letter: string) => void;
}

export function Keys({ view, onKey }: KeysProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const { layout } = usePage().settings;
  const extras = view.keys.filter((letter) => !ALPHABET.includes(letter));
  const rows = [...ROWS[layout].map((row) => [...row]), ...(extras.length > 0 ? [extras] : [])];

  function key(letter: string): JSX.Element {
    if (!view.tried.includes(letter)) {
      return (
        <button
          key={letter}
          type="button"
          class={letter === view.nudge ? "key advised" : "key"}
          onClick={() => onKey(letter)}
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

  return (
    <fieldset class={`keys ${layout} ${extras.length > 0 ? "extended" : ""}`} aria-label={text.keys}>
      {rows.map((row) => (
        <div key={row[0]}>{row.map(key)}</div>
      ))}
    </fieldset>
  );
}
