import { useLayoutEffect } from "preact/hooks";

/** Files may be dropped anywhere: one that missed a target would replace the page. */
export function useDroppedFiles(onFiles: (files: readonly [File, ...File[]]) => unknown): void {
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const accept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file, ...others] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFiles([file, ...others]);
    };
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, accept, { signal: listeners.signal });
    return () => listeners.abort();
  }, [onFiles]);
}
