import type { Key } from "node:readline";
import type { Outcome } from "../../core/guess.js";
import { cellsOf } from "../../core/letters.js";
import { MAX_WORD_LENGTH, printable } from "../../core/word.js";
import { describeEnd, describeOutcome, describeTry } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { print } from "../output.js";
import { type BoardState, renderBoard, type Tone } from "./board.js";
import type { Press } from "./keyboard.js";
import { epilogue, noClueLine, nudgeLine, reviewLines, scoreLines, writeLine } from "./reports.js";
import { openScreen } from "./screen.js";
import type { Play } from "./start.js";

const TONES: Record<Outcome["result"], Tone> = {
  hit: "good",
  miss: "bad",
  repeat: "refused",
  invalid: "refused",
};
const THINKING_DELAY_MS = 150;
/** An Enter that comes sooner after the verdict was meant for the game that has just ended. */
const VERDICT_PAUSE_MS = 700;
/** A key that is held down repeats faster than this. */
const KEY_REPEAT_MS = 120;
const MAX_TYPED_LENGTH = 2 * MAX_WORD_LENGTH;

/** The game on a live board, where one key is one guess. */
export async function playLive(play: Play, warnings: readonly string[]): Promise<void> {
  let state = await settle(play);
  let lastKey = Promise.resolve();
  let ignoresEnterUntil = 0;
  const screen = openScreen(
    (columns, rows) => renderBoard(play, { ...state, warnings }, columns, rows),
    (key) => {
      lastKey = lastKey.then(() => press(key));
    },
  );

  async function press(key: Press): Promise<void> {
    const wasPlaying = play.view().status === "playing";
    if (!wasPlaying && isEnter(key) && key.at < ignoresEnterUntil) {
      ignoresEnterUntil = Math.max(ignoresEnterUntil, key.at + KEY_REPEAT_MS);
      return;
    }
    const isQuit =
      (key.name === "escape" && (state.typed === undefined || play.view().mustWrite)) ||
      (key.ctrl && key.name === "d");
    if (isQuit) return quit();
    const slow = setTimeout(
      () => show(say("neutral", STRATEGY_TEXT[play.language].thinking)),
      THINKING_DELAY_MS,
    );
    const before = state;
    const after = await react(play, before, key);
    clearTimeout(slow);
    if (wasPlaying) ignoresEnterUntil = performance.now() + VERDICT_PAUSE_MS;
    show(after);
  }

  function show(next: BoardState): void {
    state = next;
    screen.refresh();
  }

  /** The board goes with its screen, so what is worth keeping is printed again. */
  function quit(): void {
    screen.close();
    const isOver = play.view().status !== "playing";
    print(isOver && describeEnd(play.view(), play.language), ...(state.epilogue ?? []));
    if (!play.session.standing.isOver) print(...scoreLines(play));
    process.exit(0);
  }

  screen.refresh();
}

function say(tone: Tone, text: string): BoardState {
  return { message: { tone, text } };
}

/** The state for a game that has just begun or just ended. */
async function settle(play: Play): Promise<BoardState> {
  const { view, language } = play;
  if (view().mustWrite) return say("neutral", writeLine(play));
  if (view().status === "playing") return say("neutral", TERMINAL_TEXT[language].typeALetter);
  return {
    ...say(view().status === "won" ? "good" : "bad", describeEnd(view(), language)),
    epilogue: [...(await epilogue(play)), ...(play.session.standing.isOver ? scoreLines(play) : [])],
  };
}

function isEnter({ name }: Key): boolean {
  return name === "return" || name === "enter";
}

/** The character typed, or nothing for an arrow, a function key or a shortcut. */
function characterOf({ sequence = "", ctrl, meta }: Key): string | undefined {
  return ctrl || meta || (printable(sequence) !== sequence && sequence !== " ") ? undefined : sequence;
}

async function react(play: Play, state: BoardState, key: Key): Promise<BoardState> {
  if (play.view().status !== "playing") return reactAfterGame(play, state, key);
  if (key.name === "paste") return paste(state, key.sequence ?? "");
  if (play.view().mustWrite) return reactWhileWriting(play, state, key);
  if (state.typed !== undefined)
    return reactWhileTyping(play, { ...state, isPasteCut: false }, state.typed, key);
  if (isEnter(key)) return { ...state, typed: "" };
  const character = characterOf(key);
  if (character === "?") return showClue(play, state);
  if (character === "!") {
    await play.session.nudge();
    return say("neutral", nudgeLine(play));
  }
  return character === undefined ? state : guess(play, character);
}

/** A paste plays nothing: its first line goes into the field for a whole word, where Enter submits it. */
function paste(state: BoardState, text: string): BoardState {
  const [first = "", ...others] = text.trim().split(/[\r\n]+/);
  const typed = (state.typed ?? "") + printable(first.slice(0, MAX_TYPED_LENGTH));
  return { ...state, typed: typed.slice(0, MAX_TYPED_LENGTH), isPasteCut: others.length > 0 };
}

async function reactWhileTyping(play: Play, state: BoardState, typed: string, key: Key): Promise<BoardState> {
  if (key.name === "escape" || (isEnter(key) && typed.trim() === "")) return { ...state, typed: undefined };
  if (isEnter(key)) return guess(play, typed);
  if (key.name === "backspace") return { ...state, typed: cellsOf(typed).slice(0, -1).join("") };
  return typed.length < MAX_TYPED_LENGTH ? { ...state, typed: typed + (characterOf(key) ?? "") } : state;
}

/** The field is open from the start. Within a text, « ? » and « ! » are only punctuation. */
async function reactWhileWriting(play: Play, state: BoardState, key: Key): Promise<BoardState> {
  const { typed = "" } = state;
  const command = typed === "" ? characterOf(key) : undefined;
  if (command === "?") return showClue(play, state);
  if (command === "!") await play.session.write("");
  else if (isEnter(key)) await play.session.guess(typed);
  else return reactWhileTyping(play, { ...state, isPasteCut: false }, typed, key);
  if (play.view().mustWrite) return state;
  return play.view().status === "playing"
    ? say("bad", describeTry(play.view(), play.language))
    : settle(play);
}

async function showClue(play: Play, state: BoardState): Promise<BoardState> {
  await play.session.askClue();
  return play.view().hint ? state : say("neutral", noClueLine(play));
}

/** Letters do nothing here, so that one typed too late cannot skip the result. */
async function reactAfterGame(play: Play, state: BoardState, key: Key): Promise<BoardState> {
  const { review } = state;
  if (key.name === "tab" && play.view().offers.review)
    return { ...state, review: review ? undefined : { lines: await reviewLines(play), top: 0 } };
  if (review) {
    const top = review.top + Number(key.name === "down") - Number(key.name === "up");
    return { ...state, review: { ...review, top: Math.max(0, Math.min(top, review.lines.length - 2)) } };
  }
  if (!isEnter(key) || !play.session.standing.next) return state;
  const { id } = play.view();
  await play.next();
  return play.view().id === id
    ? { ...state, ...say("neutral", GAME_TEXT[play.language].nothingDue) }
    : settle(play);
}

async function guess(play: Play, input: string): Promise<BoardState> {
  const outcome = await play.session.guess(input);
  if (play.view().status !== "playing") return settle(play);
  return say(TONES[outcome.result], describeOutcome(outcome, play.view(), play.language));
}
