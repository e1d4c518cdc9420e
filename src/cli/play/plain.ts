import { withArticle } from "../../core/word.js";
import { describeEnd, describeLives, describeOutcome, describeTry, spellOut } from "../../text/describe.js";
import { drawing } from "../../text/gallows.js";
import { GAME_TEXT } from "../../text/game.js";
import { spelledInCapitals } from "../../text/grammar.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import type { Flags } from "../flags.js";
import { type LineReader, withLineReader } from "../line-reader.js";
import { print, warn } from "../output.js";
import {
  epilogue,
  hintLines,
  introductionLines,
  noClueLine,
  nudgeLine,
  reviewLines,
  scoreLines,
  writeLine,
} from "./reports.js";
import type { Play } from "./start.js";

/** The game line by line, for pipes and screen readers. */
export function playPlain(play: Play, flags: Flags): Promise<void> {
  const { session, next, language } = play;
  const text = TERMINAL_TEXT[language];
  const isSeries = flags.streak || flags.revise;
  if (!isSeries && (session.standing.progress?.total ?? 1) > 1) warn(text.firstWordOnly);
  return withLineReader(async (reader) => {
    while (await playGame(play, reader, flags)) {
      if (!isSeries) return;
      const { isOver, next: following } = session.standing;
      const goesOn = !isOver && (following === "word" || (await reader.confirm(text.replay)));
      if (!goesOn) return print(...scoreLines(play));
      await next();
    }
  });
}

/** Whether the game was played to its end before the input ran out. */
async function playGame(play: Play, reader: LineReader, flags: Flags): Promise<boolean> {
  const { session, view, language } = play;
  const isSpoken = flags["no-drawing"] ?? false;
  const progress = session.standing.progress ?? session.standing.sitting;
  if (progress && (flags.streak || flags.revise))
    print(`(${GAME_TEXT[language].place(progress.place, progress.total)})`);
  if (view().status === "playing") {
    print(
      ...introductionLines(play),
      ...hintLines(play),
      !isSpoken && drawing(view()),
      ...stateLines(play, isSpoken),
    );
  }
  while (view().status === "playing") {
    const line = await reader.ask(TERMINAL_TEXT[language][view().mustWrite ? "wordPrompt" : "prompt"]);
    if (line === undefined) return false;
    print(...(await respond(play, line.trim(), isSpoken)));
  }
  const { status, article, word = "" } = view();
  print(status === "won" && withArticle(article, spelledInCapitals(word)), describeEnd(view(), language));
  print(...(await epilogue(play)), ...(flags.review ? await reviewLines(play) : []));
  return true;
}

async function respond(play: Play, input: string, isSpoken: boolean): Promise<(string | false)[]> {
  const { session, view, language } = play;
  if (input === "?") {
    await session.askClue();
    return view().hint ? hintLines(play) : [noClueLine(play)];
  }
  const isTry = view().mustWrite;
  if (input === "!" && !isTry) {
    await session.nudge();
    return [nudgeLine(play)];
  }
  const outcome = await (input === "!" ? session.write("") : session.guess(input));
  if (view().mustWrite) return stateLines(play, isSpoken);
  const sentence = describeOutcome(outcome, view(), language);
  if (outcome.result === "repeat" || outcome.result === "invalid") return [sentence];
  const result = isSpoken ? !isTry && sentence : outcome.result === "miss" && drawing(view());
  if (view().status !== "playing") return [result];
  return [isTry && describeTry(view(), language), result, ...stateLines(play, isSpoken)];
}

function stateLines(play: Play, isSpoken: boolean): string[] {
  const { view, language } = play;
  if (view().mustWrite) return [`${writeLine(play)} ${TERMINAL_TEXT[language].ifUnknown}`];
  const { pattern, article, found, total } = view();
  const lives = `${describeLives(view(), language)}.`;
  if (!isSpoken) return [withArticle(article, pattern), lives];
  const word = withArticle(article, spellOut(pattern, language));
  return [`${word}. ${GAME_TEXT[language].progress(found, total)}.`, lives];
}
