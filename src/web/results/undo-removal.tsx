import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RESULTS_TEXT } from "../../text/results.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { Button } from "../ui/button.js";

/** Says that results were deleted, and takes the focus, which also brings it into view. */
export function UndoRemoval({ count, onUndo }: { count: number; onUndo: () => void }): JSX.Element {
  const { announce } = usePage();
  const message = useText(RESULTS_TEXT).removed(count);
  const undo = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    announce(message);
    undo.current?.focus();
  }, [count]);
  return (
    <div class="row hint no-print">
      <p>{message}</p>
      <Button buttonRef={undo} onClick={onUndo}>
        {useText(TABLE_TEXT).undo}
      </Button>
    </div>
  );
}
