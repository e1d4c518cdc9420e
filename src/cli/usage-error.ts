import type { Language } from "../core/language.js";
import { printable } from "../core/word.js";
import { USAGE_TEXT, type UsageText } from "../text/usage.js";

/** A wrong call or an unusable file. It is worded only once the language is known, and ends in exit 2. */
export class UsageError extends Error {
  readonly #describe: (text: UsageText) => string;

  constructor(describe: (text: UsageText) => string) {
    super("wrong call");
    this.#describe = describe;
  }

  /** It may quote what the user gave, so it is made safe to print. */
  sentence(language: Language): string {
    return printable(this.#describe(USAGE_TEXT[language]));
  }
}

/** Runs an action on a file or an address, and words what the system refuses. */
export async function concerning<Value>(
  subject: string,
  action: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw systemRefusal(() => subject, code);
  }
}

export function systemRefusal(subject: (text: UsageText) => string, code: string): UsageError {
  return new UsageError((text) =>
    text.inFile(subject(text), text.systemError[code] ?? text.otherError(code)),
  );
}
