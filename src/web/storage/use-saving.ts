import { useEffect, useState } from "preact/hooks";
import { holdsTeachersWork, kindOf } from "../../storage/keys.js";
import type { Vault } from "../../storage/vault.js";

const RETRY_MS = 3000;

/** A game is not worth a question on leaving. */
function isPrecious(key: string): boolean {
  return holdsTeachersWork(key) || kindOf(key) === "outbox";
}

/** The keys that are not saved. While there are any, tries again, and asks before the page is left with work lost. */
export function useSaving(vault: Vault): readonly string[] {
  const [keys, setKeys] = useState("");
  useEffect(() => {
    const follow = (): void => setKeys(vault.unsavedKeys().join());
    follow();
    return vault.watch(follow);
  }, [vault]);
  useEffect(() => {
    if (!keys) return undefined;
    const timer = setInterval(() => vault.retry(), RETRY_MS);
    const warn = (event: Event): void => {
      if (!vault.unsavedKeys().some(isPrecious)) return;
      event.preventDefault();
      // Chrome asked only for this until version 119.
      event.returnValue = true;
    };
    addEventListener("beforeunload", warn);
    return () => {
      clearInterval(timer);
      removeEventListener("beforeunload", warn);
    };
  }, [keys]);
  return keys ? keys.split(",") : [];
}
