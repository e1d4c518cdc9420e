import { createReadStream, readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { replaceFile } from "./replace-file.js";
import { concerning, UsageError } from "./usage-error.js";

/** The file's bytes, or nothing past the limit. A device or a pipe is read no further than that either. */
export function readBounded(path: string, limit: number): Promise<Buffer | undefined> {
  return concerning(path, async () => {
    const stats = statSync(path);
    if (stats.size > limit) return undefined;
    // A pipe has no size, and may have no end. Reading a file as a stream would hold it three times over.
    const bytes = stats.isFile() ? readFileSync(path) : await buffer(createReadStream(path, { end: limit }));
    return bytes.length > limit ? undefined : bytes;
  });
}

/** What writing to this path would destroy: nothing for a new or empty file, a device or a pipe. */
export function contentAt(path: string): Buffer | undefined {
  const present = statSync(path, { throwIfNoEntry: false });
  return present?.isFile() && present.size > 0 ? readFileSync(path) : undefined;
}

/** Whether a file that is already there may be lost, judging by its bytes. */
type MayReplace = (present: Buffer) => boolean | Promise<boolean>;

/** A slip of the hand must not destroy a user's own file. */
export function refuseToOverwrite(path: string, mayReplace: MayReplace): Promise<void> {
  return concerning(path, async () => {
    const present = contentAt(path);
    if (present && !(await mayReplace(present)))
      throw new UsageError((text) => text.inFile(path, text.wouldOverwrite));
  });
}

/** Writes a file that the user asked for, whole or not at all. */
export async function writeOutput(
  path: string,
  content: string | Uint8Array,
  mayReplace: MayReplace,
): Promise<void> {
  await refuseToOverwrite(path, mayReplace);
  await concerning(path, () => replaceFile(path, content));
}
