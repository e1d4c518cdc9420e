import type { PupilResult } from "../../classroom/result.js";
import type { EnvelopeProblem } from "../../share/envelope.js";
import { findResults, mentionsResult } from "../../share/results/link.js";
import { fileResults, type Receipt } from "../../storage/register.js";
import type { Vault } from "../../storage/vault.js";
import { codeInPicture } from "./scanner.js";

/** A year of a class's messages is less than this. */
const MAX_BYTES = 10_000_000;

/** What became of the texts, files and pictures that a teacher brought in. */
export interface Intake extends Receipt {
  readonly unreadable: readonly EnvelopeProblem[];
  /** The names of the pictures in which no result's code was found. */
  readonly blankPictures: readonly string[];
  readonly isTooMuch?: boolean;
  /** What was pasted, as long as any of it is not safely filed. */
  readonly leftOver?: string;
}

const NOTHING: Intake = {
  added: [],
  replaced: [],
  repeated: [],
  unreadable: [],
  blankPictures: [],
  isSaved: true,
};

function isPicture(input: File | string): input is File {
  return typeof input !== "string" && input.type.startsWith("image/");
}

/** A file that was saved in UTF-16 has a zero byte beside each character of a link. */
async function textOf(input: File | string): Promise<string> {
  if (typeof input === "string") return input;
  const text = input.slice(0, MAX_BYTES).text();
  return (await text.catch(() => "")).replaceAll("\0", "");
}

export function resultsOf({ added, replaced, repeated }: Receipt): PupilResult[] {
  return [...added, ...replaced, ...repeated];
}

/** Files every result that these texts, files and pictures hold. */
export async function takeIn(vault: Vault, inputs: readonly (File | string)[]): Promise<Intake> {
  const pasted = inputs.filter((input) => typeof input === "string").join("\n");
  const written = inputs.filter((input) => !isPicture(input));
  const size = written.reduce((sum, one: File | string) => sum + new Blob([one]).size, 0);
  if (size > MAX_BYTES) return { ...NOTHING, isTooMuch: true, leftOver: pasted };
  const texts = await Promise.all(written.map(textOf));
  const blankPictures: string[] = [];
  // One at a time: a phone's photo takes 50 MB once it is opened.
  for (const picture of inputs.filter(isPicture)) {
    const code = await codeInPicture(picture);
    if (code && mentionsResult(code)) texts.push(code);
    else blankPictures.push(picture.name);
  }
  const found = findResults(texts.join(" "));
  if (!found) return { ...NOTHING, isTooMuch: true, leftOver: pasted };
  const results = found.flatMap((read) => (read.ok ? read.value : []));
  const unreadable = found.flatMap((read) => (read.ok ? [] : read.problem));
  const receipt = await fileResults(vault, results);
  const isAllFiled = receipt.isSaved && results.length > 0 && unreadable.length === 0;
  return { ...receipt, unreadable, blankPictures, leftOver: isAllFiled ? undefined : pasted };
}

/** Several codes read in a row, as one. */
export function sumOf(intakes: readonly Intake[]): Intake {
  return {
    ...NOTHING,
    added: intakes.flatMap(({ added }) => added),
    replaced: intakes.flatMap(({ replaced }) => replaced),
    repeated: intakes.flatMap(({ repeated }) => repeated),
    unreadable: intakes.flatMap(({ unreadable }) => unreadable),
    isSaved: intakes.every(({ isSaved }) => isSaved),
  };
}

/** Where an intake is best read: on the table of its assignment, if it has only one. */
export function addressFor(intake: Intake): string | undefined {
  const [id, other] = new Set(resultsOf(intake).map(({ assignmentId }) => assignmentId));
  return id && (other ? "#/results" : `#/results/${id}`);
}

let carried: Intake | undefined;

/** Keeps an intake for the next screen of results to show. */
export function carry(intake: Intake): void {
  carried = intake;
}

export function takeCarried(): Intake | undefined {
  const intake = carried;
  carried = undefined;
  return intake;
}

/** Pupils' results that land where words are expected go to their table. Tells whether that was the case. */
export async function divertResults(vault: Vault, inputs: readonly (File | string)[]): Promise<boolean> {
  const read = (input: File | string): Promise<string | undefined> =>
    isPicture(input) ? codeInPicture(input) : textOf(input);
  let hasResult = false;
  for (const input of inputs) hasResult ||= mentionsResult((await read(input)) ?? "");
  if (!hasResult) return false;
  const intake = await takeIn(vault, inputs);
  carry(intake);
  location.assign(addressFor(intake) ?? "#/results");
  return true;
}
