import type { JSX } from "preact";
import { exportBackup } from "../../storage/backup.js";
import { dayOf } from "../../words/days.js";
import { usePage } from "../context.js";
import { download } from "../platform/hand-over.js";
import { Button } from "./button.js";

/** Saves all that the browser keeps as one dated file. */
export function ExportButton({ label }: { label: string }): JSX.Element {
  const { vault, now } = usePage().services;

  async function exportAll(): Promise<void> {
    download(`pendu-${dayOf(now())}.json`, "application/json", await exportBackup(vault));
  }

  return <Button onClick={exportAll}>{label}</Button>;
}
