import "./unsaved.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SAVING_TEXT } from "../../text/saving.js";
import { usePage, useText } from "../context.js";

/** One key, or a test for several. */
type Keys = string | ((key: string) => boolean);

/** False from a refused write to one of these keys until the store takes it. */
export function useIsSaved(keys: Keys): boolean {
  const { vault } = usePage().services;
  const [, setUnsaved] = useState("");
  useLayoutEffect(() => vault.watch(() => setUnsaved(vault.unsavedKeys().join())), [vault]);
  return !vault.unsavedKeys().some(typeof keys === "string" ? (key) => key === keys : keys);
}

/** A badge for what a reload would lose. It goes away by itself once that is saved. */
export function Unsaved({ keys }: { keys: Keys }): JSX.Element | null {
  const text = useText(SAVING_TEXT);
  return useIsSaved(keys) ? null : <strong class="unsaved">{text.unsaved}</strong>;
}
