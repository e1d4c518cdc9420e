import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { copy } from "../platform/hand-over.js";

/** A link to hand over, selected whole at a tap. */
export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

/** Copies a link, and gives the sentence that tells how that went. */
export function useCopy(link: string): [copyLink: () => Promise<void>, message: string] {
  const { announce } = usePage();
  const text = useText(PAGE_TEXT);
  const [message, setMessage] = useState("");

  async function copyLink(): Promise<void> {
    const sentence = (await copy(link)) ? text.copied : text.copyByHand;
    setMessage(sentence);
    announce(sentence);
  }

  return [copyLink, message];
}
