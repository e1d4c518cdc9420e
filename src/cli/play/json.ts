import type { Outcome } from "../../core/guess.js";
import { withLineReader } from "../line-reader.js";
import { printJson } from "../output.js";
import type { Match } from "./match.js";

/** One JSON line at the start, then one for each line read: see docs/command-line.md. */
export function playJson({ session, view }: Match): Promise<void> {
  function report(outcome?: Outcome): void {
    const { pattern, missed, missedWords, lives, status, word } = view();
    const wrongWords = missedWords.length > 0 ? missedWords : undefined;
    printJson({ pattern, missed, missedWords: wrongWords, lives, status, result: outcome?.result, word });
  }

  return withLineReader(async (reader) => {
    report();
    while (view().status === "playing") {
      const line = await reader.next();
      if (line === undefined) return;
      report(await session.guess(line));
    }
  });
}
