import { useEffect } from "preact/hooks";
import { holdsTeachersWork } from "../../storage/keys.js";
import { usePage } from "../context.js";

export const canKeepFile: boolean = "showSaveFilePicker" in window;

/** Has the backup file follow a teacher's work, on every screen. A player never loads its code. */
export function useBackupUpdates(): void {
  const { vault } = usePage().services;
  useEffect(
    () =>
      vault.watch((key) => {
        if (canKeepFile && holdsTeachersWork(key))
          import("./backup-file.js").then((file) => file.updateBackupFileSoon(vault), console.warn);
      }),
    [vault],
  );
}
