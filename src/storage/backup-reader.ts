import * as v from "valibot";
import { fail, ok, type Result } from "../core/result.js";
import { decode, type Format, type FormatProblem, type Unchecked, upgrade } from "./format.js";

export const BACKUP_MARK = "pendu-backup";
export const BACKUP_VERSION = 2;

/** A backup whose items are parsed one at a time: parsed whole, it takes ten times its size in memory. */
export interface BackupFile {
  /** The items of one of its arrays. An array that the file's version did not have is empty. */
  read<Value>(section: string, format: Format<Value>): Iterable<Result<Value, FormatProblem>>;
}

/** More than the largest backup can hold, so that only junk gets this far. */
const MAX_ITEMS = 3_000_000;

const places = v.array(v.number());

const OUTLINE_FORMAT: Format<Unchecked> = {
  version: BACKUP_VERSION,
  // Version 2 only adds sections, and gives each item the version of its own format.
  upgrades: { 1: (outline) => outline },
  schema: v.objectWithRest(
    { version: v.number(), format: v.literal(BACKUP_MARK), history: places, lists: places },
    places,
  ),
};

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [...'"\\{}'].map((character) => character.charCodeAt(0));

/**
 * Where each object inside the outer one starts and ends, as a flat list of pairs.
 * The streaming parser that was tried, @streamparser/json, is several times slower than this and `JSON.parse`.
 */
function findItems(bytes: Uint8Array): number[] {
  const bounds: number[] = [];
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < bytes.length && bounds.length <= 2 * MAX_ITEMS; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(byte === BACKSLASH);
    else if (byte === OPEN && ++depth === 2) bounds.push(at);
    else if (byte === CLOSE && --depth === 1) bounds.push(at + 1);
  }
  return bounds;
}

export function openBackup(bytes: Uint8Array): Result<BackupFile, FormatProblem> {
  const decoder = new TextDecoder();
  const bounds = findItems(bytes);
  if (bounds.length > 2 * MAX_ITEMS) return fail("damaged");
  const textBefore = (place: number): string =>
    decoder.decode(bytes.subarray(bounds[place - 1], bounds[place]));
  // The file with each item replaced by the place of its end in `bounds`.
  const pieces = Array.from({ length: bounds.length + 1 }, (_, place) =>
    place % 2 ? place : textBefore(place),
  );
  const outline = decode(OUTLINE_FORMAT, pieces.join(""));
  if (!outline.ok) return outline;

  function readItem<Value>(place: number, format: Format<Value>): Result<Value, FormatProblem> {
    try {
      const item: Unchecked = JSON.parse(textBefore(place));
      return upgrade(format, item.version ?? 1, item);
    } catch {
      return fail("damaged");
    }
  }

  return ok({
    *read<Value>(section: string, format: Format<Value>): Iterable<Result<Value, FormatProblem>> {
      for (const place of (outline.value[section] ?? []) as number[]) yield readItem(place, format);
    },
  });
}

/** All the items of a section, or what is wrong with the first bad one. */
export function readSection<Value>(
  file: BackupFile,
  section: string,
  format: Format<Value>,
): Result<Value[], FormatProblem> {
  const values: Value[] = [];
  for (const item of file.read(section, format)) {
    if (!item.ok) return item;
    values.push(item.value);
  }
  return ok(values);
}
