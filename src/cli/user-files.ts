import { createReadStream, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { concerning, UsageError } from "./usage-error.js";

/** The file's bytes, or nothing past the limit. A device or a pipe is read no further than that either. */
export function readBounded(path: string, limit: number): Promise<Buffer | undefined> {
  return concerning(path, async () => {
    if (statSync(path).size > limit) return undefined;
    const bytes = await buffer(createReadStream(path, { end: limit }));
    return bytes.length > limit ? undefined : bytes;
  });
}

/** A slip of the hand must not destroy a user's own file: only one that bears our `mark` is replaced. */
export function refuseToOverwrite(path: string, mark: string): void {
  const isUsersFile = existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
  if (isUsersFile && !readFileSync(path).includes(mark)) {
    throw new UsageError((text) => text.inFile(path, text.wouldOverwrite));
  }
}

export function writeOutput(path: string, text: string, mark: string): Promise<void> {
  return concerning(path, () => {
    refuseToOverwrite(path, mark);
    writeFileSync(path, text);
  });
}
