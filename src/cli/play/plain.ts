import { withArticle } from "../../core/word.js";
import { describeEnd, describeLives, describeOutcome, spellOut } from "../../text/describe.js";
import { drawing } from "../../text/gallows.js";
import { GAME_TEXT } from "../../text/game.js";
import { spelledInCapitals } from "../../text/grammar.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import type { Flags } from "../flags.js";
import { type LineReader, withLineReader } from "../line-reader.js";
import { print, warn } from "../output.js";
import type { Match } from "./match.js";
import { epilogue, godLines, hintLines, reviewLines, scoreLines } from "./reports.js";

/** The game line by line, for pipes and screen readers. */
export function playPlain(match: Match, flags: Flags): Promise<void> {
  const { session, next, language } = match;
  const text = TERMINAL_TEXT[language];
  if (!flags.streak && (session.progress?.total ?? 1) > 1) warn(text.firstWordOnly);
  return withLineReader(async (reader) => {
    while (await playGame(match, reader, flags)) {
      if (!flags.streak || !next) return;
      const goesOn =
        !session.isSeriesOver && (session.progress !== undefined || (await reader.confirm(text.replay)));
      if (!goesOn) return print(...scoreLines(match));
      await next();
    }
  });
}

/** Whether the game was played to its end before the input ran out. */
async function playGame(match: Match, reader: LineReader, flags: Flags): Promise<boolean> {
  const { session, view, language } = match;
  const isSpoken = flags["no-drawing"] ?? false;
  const { progress } = session;
  if (progress && flags.streak) print(`(${GAME_TEXT[language].place(progress.place, progress.total)})`);
  if (view().status === "playing") {
    print(
      ...godLines(match),
      ...hintLines(match),
      !isSpoken && drawing(view()),
      ...stateLines(match, isSpoken),
    );
  }
  while (view().status === "playing") {
    const line = await reader.ask(TERMINAL_TEXT[language].prompt);
    if (line === undefined) return false;
    print(...(await respond(match, line.trim(), isSpoken)));
  }
  const { status, article, word = "" } = view();
  print(status === "won" && withArticle(article, spelledInCapitals(word)), describeEnd(view(), language));
  print(...(await epilogue(match)), ...(flags.review ? await reviewLines(match) : []));
  return true;
}

async function respond(match: Match, input: string, isSpoken: boolean): Promise<(string | undefined)[]> {
  const { session, view, language } = match;
  if (input === "?") {
    await session.showClue();
    return hintLines(match);
  }
  if (input === "!") {
    const letter = await session.nudge();
    return [letter && STRATEGY_TEXT[language].nudged(letter)];
  }
  const outcome = await session.guess(input);
  const sentence = describeOutcome(outcome, view(), language);
  if (outcome.result === "repeat" || outcome.result === "invalid") return [sentence];
  const result = isSpoken ? sentence : outcome.result === "miss" ? drawing(view()) : undefined;
  return [result, ...(view().status === "playing" ? stateLines(match, isSpoken) : [])];
}

function stateLines({ view, language }: Match, isSpoken: boolean): string[] {
  const { pattern, article, found, total } = view();
  const lives = `${describeLives(view(), language)}.`;
  if (!isSpoken) return [withArticle(article, pattern), lives];
  const word = withArticle(article, spellOut(pattern, language));
  return [`${word}. ${GAME_TEXT[language].progress(found, total)}.`, lives];
}
