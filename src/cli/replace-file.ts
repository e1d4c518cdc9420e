import { accessSync, constants, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import stubborn from "stubborn-fs";

/** On Windows, an antivirus or an indexer holds a new file for a moment, during which renaming it fails. */
export const renameFile: (path: string, newPath: string) => void = stubborn.retry.renameSync({
  timeout: 2000,
});

/**
 * Writes all of the content or leaves the file as it was, by renaming a finished draft over it.
 * The usual libraries for this miss a write that a full disk cuts short, and install the cut draft.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const present = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  if (present && !present.isFile()) {
    writeFileSync(path, content);
    return;
  }
  // A symbolic link stays one, and a read-only file stays protected.
  const target = present ? realpathSync(path) : path;
  if (present) accessSync(target, constants.W_OK);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: present?.mode, flush: true });
    if (present) stubborn.attempt.chmodSync(draft, present.mode);
    renameFile(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
