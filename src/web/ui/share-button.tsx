import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { copy, share } from "../platform/hand-over.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";

/** Hands a message to the system's share sheet, else to the clipboard, else to the player as text to select. */
export function ShareButton({ label, message }: { label: string; message: string }): JSX.Element {
  const { announce } = usePage();
  const text = useText(PAGE_TEXT);
  const [fallback, setFallback] = useState<"copied" | "by-hand" | undefined>(undefined);

  async function handOver(): Promise<void> {
    if (await share(message)) return;
    const isCopied = await copy(message);
    setFallback(isCopied ? "copied" : "by-hand");
    if (isCopied) announce(text.copied);
  }

  return (
    <>
      <Button kind="primary" onClick={handOver}>
        {fallback === "copied" ? text.copied : label}
      </Button>
      {fallback === "by-hand" && (
        <Dialog title={label} onClose={() => setFallback(undefined)}>
          <label class="field">
            {text.copyByHand}
            <textarea readOnly rows={5} value={message} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
