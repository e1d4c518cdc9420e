import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

export const SERVICE_WORKER = "sw.js";

/** The files at any depth, as the addresses that they have under the folder. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** Tells one content of a file from another. It must stay MD5, by which earlier exports are recognised. */
export function revisionOf(content: Uint8Array): string {
  return createHash("md5").update(content).digest("hex");
}
