import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * An open dialog has an entry of its own in the browser's history, so that Back closes it. A dialog that closes
 * in another way leaves its entry there, since going back would race with any link that was followed from it.
 * The next dialog uses that entry again, and Back steps over it.
 */

/** How to close each open dialog, the topmost last. */
const closers = new Set<() => void>();

/** The page's address, while the current entry is a dialog's. */
let dialogAddress: string | undefined;

function noteEntry(): void {
  dialogAddress = history.state?.isDialog ? location.href : undefined;
}

function addEntry(): void {
  if (!history.state?.isDialog) {
    history.replaceState({ ...history.state }, "");
    history.pushState({ ...history.state, isDialog: true }, "");
  }
  noteEntry();
}

function followHistory(): void {
  const hasLeftDialog = dialogAddress === location.href && !history.state?.isDialog;
  noteEntry();
  if (!hasLeftDialog) return;
  const closeTopmost = [...closers].pop();
  if (closers.size > 1) addEntry();
  if (closeTopmost) closeTopmost();
  // A link to the same address also leaves the entry, but for a new one, which has no state.
  else if (history.state) history.back();
}

noteEntry();
addEventListener("popstate", followHistory);

export function useBackToClose(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const close = (): void => latest.current();
    closers.add(close);
    addEntry();
    return () => void closers.delete(close);
  }, []);
}
