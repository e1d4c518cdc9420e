import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkWork } from "../../src/cli/exercise/check.js";
import { scratch } from "../terminal/run.js";

export function folderOf(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Checks the first of these files, with the others beside it. */
export function checksOf(form, files) {
  return checkWork(form, { student: "", file: join(folderOf(files), Object.keys(files)[0]) });
}

/** The required checks that did not pass, as `name: "status: message"`. */
export function remarks(checks) {
  const others = checks.filter(({ status, bonus }) => status !== "passed" && !bonus);
  return Object.fromEntries(others.map(({ name, status, message }) => [name, `${status}: ${message}`]));
}
