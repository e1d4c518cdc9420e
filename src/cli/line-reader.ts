import { createInterface } from "node:readline";
import { printable } from "../core/word.js";
import { write } from "./output.js";

export interface LineReader {
  /** The next line, or nothing at the end of input. */
  next(): Promise<string | undefined>;
  /** Prompts for a line. What a pipe answers is echoed, so that the output reads like a conversation. */
  ask(prompt: string): Promise<string | undefined>;
  /** Asks until the answer is yes or no, in either language. The end of input is a no. */
  confirm(prompt: string): Promise<boolean>;
}

/** Lends a reader of standard input, then lets go of it so that an open pipe cannot keep the program alive. */
export async function withLineReader(use: (reader: LineReader) => Promise<void>): Promise<void> {
  const lines = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })[
    Symbol.asyncIterator
  ]();

  async function next(): Promise<string | undefined> {
    return (await lines.next()).value;
  }

  async function ask(prompt: string): Promise<string | undefined> {
    write(prompt);
    const line = await next();
    if (line === undefined || !process.stdin.isTTY) write(`${printable(line ?? "")}\n`);
    return line;
  }

  async function confirm(prompt: string): Promise<boolean> {
    const answer = (await ask(prompt))?.trim() ?? "n";
    if (/^(o|oui|y|yes)$/i.test(answer)) return true;
    return /^(n|non|no)$/i.test(answer) ? false : confirm(prompt);
  }

  try {
    await use({ next, ask, confirm });
  } finally {
    process.stdin.destroy();
  }
}
