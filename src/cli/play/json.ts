import type { Reply } from "../../session/moves.js";
import type { Flags } from "../flags.js";
import { withLineReader } from "../line-reader.js";
import { printJson } from "../output.js";
import type { Play } from "./start.js";

/** One JSON line at the start, then one for each line read: see docs/command-line.md. */
export function playJson({ session, view, next }: Play, flags: Flags): Promise<void> {
  function report(outcome?: Reply): void {
    const { pattern, missed, missedWords, lives, status, word, written, known, hint } = view();
    const { theme, clue, picture } = ((flags["show-clues"] || flags.revise) && hint) || {};
    const wrongWords = missedWords.length > 0 ? missedWords : undefined;
    printJson({
      pattern,
      missed,
      missedWords: wrongWords,
      lives,
      status,
      result: outcome?.result,
      word,
      written,
      known,
      theme,
      clue,
      picture,
    });
  }

  return withLineReader(async (reader) => {
    report();
    while (view().status === "playing") {
      const line = await reader.next();
      if (line === undefined) return;
      report(await session.guess(line));
      if (flags.revise && view().status !== "playing" && !session.standing.isOver)
        await next().then(() => report());
    }
  });
}
