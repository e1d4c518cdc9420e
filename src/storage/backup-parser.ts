import { JSONParser, TokenType } from "@streamparser/json";
import type { FormatProblem, Unchecked } from "./format.js";

export const BACKUP_MARK = "pendu-backup";
/** Each version has only added sections: an item carries the version of its own format. */
export const BACKUP_VERSION = 3;

/** The items of one such piece are all that is in memory at a time. */
const BYTES_AT_ONCE = 2_000_000;
/** Twice that of our deepest item. Each level costs memory, and junk can have millions. */
const MAX_DEPTH = 16;

export interface Item {
  readonly section: string;
  readonly data: Unchecked;
}

/** Why a file cannot be imported. */
export class BadBackup extends Error {
  readonly problem: FormatProblem;

  constructor(problem: FormatProblem) {
    super(`this backup is ${problem}`);
    this.problem = problem;
  }
}

function check(isSound: boolean): void {
  if (!isSound) throw new BadBackup("damaged");
}

/**
 * The items of a backup's arrays, a few thousand at a time: parsed whole, a long history takes four times
 * its size in memory. Throws, perhaps only after the last item, if this is not a whole backup.
 */
export function* parseBackup(bytes: Uint8Array): Generator<Item[]> {
  const items: Item[] = [];
  const fields = new Map<unknown, unknown>();
  const parser = new JSONParser();
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) check(++depth <= MAX_DEPTH);
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 1) {
      if (key === "version" && Number(value) > BACKUP_VERSION) throw new BadBackup("newer");
      check(key === "version" || key === "format" || Array.isArray(value));
      fields.set(key, value);
    } else if (stack.length === 2 && Array.isArray(parent)) {
      check(value instanceof Object);
      items.push({ section: String(stack[1]?.key), data: parent.pop() as Unchecked });
    }
  };
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    parser.write(bytes.subarray(start, start + BYTES_AT_ONCE));
    yield items.splice(0);
  }
  check(parser.isEnded && fields.get("format") === BACKUP_MARK);
  check(["version", "history", "lists"].every((name) => fields.has(name)));
}
