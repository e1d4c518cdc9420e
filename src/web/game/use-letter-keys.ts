import { useLayoutEffect } from "preact/hooks";
import { cellsOf, isLetter } from "../../core/letters.js";

const TYPING_FIELD = "textarea, select, input:not([type=radio], [type=checkbox])";

/** Whether a key is neither a shortcut, nor meant for a field or a dialog. */
export function isForGame({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isInField = target instanceof Element && target.matches(TYPING_FIELD);
  return !(ctrlKey || metaKey || altKey || isInField || document.querySelector("dialog[open]"));
}

/** Letters from the physical keyboard. `key` follows the layout; a dead or function key has a longer name. */
export function useLetterKeys(onLetter: (letter: string) => void): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const { key = "" } = event;
      if (!isForGame(event) || event.repeat || event.isComposing) return;
      if (cellsOf(key).length !== 1 || !isLetter(key)) return;
      // Firefox can start a search at any letter.
      event.preventDefault();
      onLetter(key);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [onLetter]);
}
