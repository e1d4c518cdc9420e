import { useLayoutEffect } from "preact/hooks";
import { cellsOf, isLetter } from "../../core/letters.js";

const TYPING_FIELD = "textarea, select, input:not([type=radio], [type=checkbox])";

/** Letters from the physical keyboard. `key` follows the layout; a dead or function key has a longer name. */
export function useLetterKeys(onLetter: (letter: string) => void): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const { key = "", target } = event;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const isElsewhere =
        (target instanceof Element && target.matches(TYPING_FIELD)) || document.querySelector("dialog[open]");
      if (isShortcut || isElsewhere || event.repeat || event.isComposing) return;
      if (cellsOf(key).length !== 1 || !isLetter(key)) return;
      // Firefox can start a search at any letter.
      event.preventDefault();
      onLetter(key);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [onLetter]);
}
