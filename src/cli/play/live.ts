import type { Key } from "node:readline";
import type { Outcome } from "../../core/guess.js";
import { cellsOf } from "../../core/letters.js";
import { MAX_WORD_LENGTH, printable } from "../../core/word.js";
import { describeEnd, describeOutcome } from "../../text/describe.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { print } from "../output.js";
import { type BoardState, renderBoard, type Tone } from "./board.js";
import type { Match } from "./match.js";
import { epilogue, reviewLines, scoreLines } from "./reports.js";
import { openScreen } from "./screen.js";

const TONES: Record<Outcome["result"], Tone> = {
  hit: "good",
  miss: "bad",
  repeat: "refused",
  invalid: "refused",
};
const THINKING_DELAY_MS = 150;

/** The game on a live board, where one key is one guess. */
export async function playLive(match: Match, warnings: readonly string[]): Promise<void> {
  let state = await settle(match);
  let lastKey = Promise.resolve();
  const screen = openScreen(
    (columns, rows) => renderBoard(match, { ...state, warnings }, columns, rows),
    (key) => {
      lastKey = lastKey.then(() => press(key));
    },
  );

  async function press(key: Key): Promise<void> {
    const isQuit = (key.name === "escape" && state.typed === undefined) || (key.ctrl && key.name === "d");
    if (isQuit) return quit();
    const slow = setTimeout(
      () => show(say("neutral", STRATEGY_TEXT[match.language].thinking)),
      THINKING_DELAY_MS,
    );
    const before = state;
    const after = await react(match, before, key);
    clearTimeout(slow);
    show(after);
  }

  function show(next: BoardState): void {
    state = next;
    screen.refresh();
  }

  /** The board goes with its screen, so what is worth keeping is printed again. */
  function quit(): void {
    screen.close();
    const isOver = match.view().status !== "playing";
    print(isOver && describeEnd(match.view(), match.language), ...(state.epilogue ?? []));
    if (match.next && !match.session.isSeriesOver) print(...scoreLines(match));
    process.exit(0);
  }

  screen.refresh();
}

function say(tone: Tone, text: string): BoardState {
  return { message: { tone, text } };
}

/** The state for a game that has just begun or just ended. */
async function settle(match: Match): Promise<BoardState> {
  const { view, language, next } = match;
  if (view().status === "playing") return say("neutral", TERMINAL_TEXT[language].typeALetter);
  return {
    ...say(view().status === "won" ? "good" : "bad", describeEnd(view(), language)),
    epilogue: [...(await epilogue(match)), ...(next && match.session.isSeriesOver ? scoreLines(match) : [])],
  };
}

function isEnter({ name }: Key): boolean {
  return name === "return" || name === "enter";
}

/** The character typed, or nothing for an arrow, a function key or a shortcut. */
function characterOf({ sequence = "", ctrl, meta }: Key): string | undefined {
  return ctrl || meta || (printable(sequence) !== sequence && sequence !== " ") ? undefined : sequence;
}

async function react(match: Match, state: BoardState, key: Key): Promise<BoardState> {
  if (match.view().status !== "playing") return reactAfterGame(match, state, key);
  if (state.typed !== undefined) return reactWhileTyping(match, state, state.typed, key);
  // Pasted letters are a whole word, not a run of guesses.
  if (isEnter(key) || key.name === "paste-start") return { ...state, typed: "" };
  const character = characterOf(key);
  if (character === "?") {
    await match.session.showClue();
    return state;
  }
  if (character === "!") {
    const letter = await match.session.nudge();
    return letter ? say("neutral", STRATEGY_TEXT[match.language].nudged(letter)) : state;
  }
  return character === undefined ? state : guess(match, character);
}

async function reactWhileTyping(
  match: Match,
  state: BoardState,
  typed: string,
  key: Key,
): Promise<BoardState> {
  if (key.name === "escape" || (isEnter(key) && typed.trim() === "")) return { ...state, typed: undefined };
  if (isEnter(key)) return guess(match, typed);
  if (key.name === "backspace") return { ...state, typed: cellsOf(typed).slice(0, -1).join("") };
  return typed.length < 2 * MAX_WORD_LENGTH ? { ...state, typed: typed + (characterOf(key) ?? "") } : state;
}

/** Letters do nothing here, so that one typed too late cannot skip the result. */
async function reactAfterGame(match: Match, state: BoardState, key: Key): Promise<BoardState> {
  const { review } = state;
  if (key.name === "tab")
    return { ...state, review: review ? undefined : { lines: await reviewLines(match), top: 0 } };
  if (review) {
    const top = review.top + Number(key.name === "down") - Number(key.name === "up");
    return { ...state, review: { ...review, top: Math.max(0, Math.min(top, review.lines.length - 2)) } };
  }
  if (!isEnter(key) || !match.next || match.session.progress?.isFinished) return state;
  await match.next();
  return settle(match);
}

async function guess(match: Match, input: string): Promise<BoardState> {
  const outcome = await match.session.guess(input);
  if (match.view().status !== "playing") return settle(match);
  return say(TONES[outcome.result], describeOutcome(outcome, match.view(), match.language));
}
