import { JSONParser } from "@streamparser/json";
import { fail, ok, type Result } from "../core/result.js";
import { type Format, type FormatProblem, type Unchecked, upgrade } from "./format.js";

export const BACKUP_MARK = "pendu-backup";
export const BACKUP_VERSION = 2;

/** Takes one item of a section, and tells what is wrong with it, if anything. */
export type ItemReader = (item: Unchecked) => FormatProblem | undefined;

/** Each item has the version of its own format, except in the first backups, where all was at version 1. */
export function itemReader<Value>(format: Format<Value>, take: (value: Value) => void): ItemReader {
  return (item) => {
    const read = upgrade(format, item.version ?? 1, item);
    return read.ok ? void take(read.value) : read.problem;
  };
}

/**
 * Reads a backup item by item: parsed whole, a large one takes ten times its size in memory.
 * Each of `sections` names an array of the file.
 */
export function readBackup(
  bytes: Uint8Array,
  sections: Readonly<Record<string, ItemReader>>,
): Result<undefined, FormatProblem> {
  const parser = new JSONParser({
    paths: ["$.version", "$.format", "$.*.*"],
    keepStack: false,
    separator: "",
  });
  const header: Record<string, unknown> = {};
  let problem: FormatProblem | undefined;
  const readItem = (section: string, item: Unchecked): FormatProblem | undefined =>
    Object.hasOwn(sections, section) ? sections[section]?.(item) : "damaged";
  parser.onValue = ({ value, key, stack }) => {
    const [, parent] = stack;
    if (!parent) header[String(key)] = value;
    else problem ??= readItem(String(parent.key), value as Unchecked);
  };
  try {
    parser.write(bytes);
    parser.end();
  } catch {
    problem ??= "damaged";
  }
  const { version, format } = header;
  if (typeof version !== "number" || format !== BACKUP_MARK) return fail("damaged");
  if (version > BACKUP_VERSION) return fail("newer");
  return problem ? fail(problem) : ok(undefined);
}
