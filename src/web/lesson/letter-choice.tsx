import "./lesson.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox } from "../ui/fields.js";

/** How this device draws the letters. It changes nothing in the lesson, and a lesson's file has no other settings. */
export function LetterChoice({ isLowerCase }: { isLowerCase: boolean }): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(PUPIL_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button quiet square letter-choice"
        aria-label={text.letters}
        title={text.letters}
        onClick={() => setOpen(true)}
      >
        Aa
      </button>
      {isOpen && (
        <Dialog title={text.letters} onClose={() => setOpen(false)}>
          <Checkbox
            label={text.largeLetters}
            checked={settings.largeLetters ?? false}
            onChange={(largeLetters) => change({ largeLetters })}
          />
          {!isLowerCase && (
            <Checkbox
              label={text.lowerCase}
              checked={settings.lowerCase ?? false}
              onChange={(lowerCase) => change({ lowerCase })}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
