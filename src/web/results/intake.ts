import { type Receipt, receive } from "../../share/results/inbox.js";
import { findReports, mentionsReport } from "../../share/results/link.js";
import type { Vault } from "../../storage/vault.js";

/** A year of a class's messages is less than this. */
const MAX_BYTES = 10_000_000;

export type Outcome = Receipt | "nothingFound" | "tooMuch";

/** A file that was saved in UTF-16 has a zero byte beside each character of a link. */
async function textOf(input: File | string): Promise<string> {
  if (typeof input === "string") return input;
  return (
    await input
      .slice(0, MAX_BYTES)
      .text()
      .catch(() => "")
  ).replaceAll("\0", "");
}

/** Files every result that these texts and files hold. */
export async function takeIn(vault: Vault, inputs: readonly (File | string)[]): Promise<Outcome> {
  const size = inputs.reduce(
    (sum, input) => sum + (typeof input === "string" ? input.length : input.size),
    0,
  );
  if (size > MAX_BYTES) return "tooMuch";
  const found = findReports((await Promise.all(inputs.map(textOf))).join(" "));
  if (!found) return "tooMuch";
  return found.length === 0 ? "nothingFound" : receive(vault, found);
}

/** Where an outcome is best read: on the table of its lesson, if it has only one. */
export function addressFor(outcome: Outcome): string | undefined {
  if (typeof outcome === "string") return undefined;
  const [lessonId, other] = new Set([...outcome.added, ...outcome.repeated].map((report) => report.lessonId));
  return lessonId && (other ? "#/results" : `#/results/${lessonId}`);
}

let carried: Outcome | undefined;

/** Keeps an outcome for the next screen of results to show. */
export function carry(outcome: Outcome): void {
  carried = outcome;
}

/** Pupils' results that land where words are expected go to their table. Tells whether that was the case. */
export async function divertResults(vault: Vault, inputs: readonly (File | string)[]): Promise<boolean> {
  if (!(await Promise.all(inputs.map(textOf))).some(mentionsReport)) return false;
  const outcome = await takeIn(vault, inputs);
  carry(outcome);
  location.assign(addressFor(outcome) ?? "#/results");
  return true;
}

export function takeCarried(): Outcome | undefined {
  const outcome = carried;
  carried = undefined;
  return outcome;
}
