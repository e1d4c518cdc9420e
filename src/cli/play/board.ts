import { cellsOf } from "../../core/letters.js";
import { withArticle } from "../../core/word.js";
import { describeLives } from "../../text/describe.js";
import { drawing } from "../../text/gallows.js";
import { GAME_TEXT } from "../../text/game.js";
import { spelledInCapitals } from "../../text/grammar.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { prose, squeeze, wrap } from "./fit.js";
import { hintLines, introductionLines } from "./reports.js";
import { paint } from "./screen.js";
import type { Play } from "./start.js";

export type Tone = keyof typeof TONES;

/** What the live board shows besides the game itself. */
export interface BoardState {
  readonly message: { readonly tone: Tone; readonly text: string };
  /** The lines under the verdict of a finished game. */
  readonly epilogue?: readonly string[];
  readonly warnings?: readonly string[];
  /** The whole word being typed. */
  readonly typed?: string;
  /** Whether `typed` is only the first line of what was pasted. */
  readonly isPasteCut?: boolean;
  readonly review?: { readonly lines: readonly string[]; readonly top: number };
}

/** Each tone has a mark as well as a colour. */
const TONES = {
  good: { mark: "✓", style: "green" },
  bad: { mark: "✗", style: "red" },
  refused: { mark: "!", style: "yellow" },
  neutral: { mark: "›", style: "cyan" },
} as const;

const MARGIN = "  ";
const DRAWING_HEIGHT = 7;
const DRAWING_WIDTH = 19;

function title({ session, view, language, commentary }: Play): string {
  const text = GAME_TEXT[language];
  const { helped, rules } = view();
  const { score } = session.standing;
  const progress = session.standing.progress ?? session.standing.sitting;
  const details = [
    commentary.title,
    progress ? text.place(progress.place, progress.total) : score !== undefined && text.score(score),
    rules.accents === "strict" && TERMINAL_TEXT[language].strictAccents,
    helped && STRATEGY_TEXT[language].helped,
  ];
  return [paint("bold", "P E N D U"), ...details.filter(Boolean)].join("  ·  ");
}

function facts({ view, language }: Play, width: number): string[] {
  const text = GAME_TEXT[language];
  const { lives, misses, found, total, tried, missed, missedWords } = view();
  const hearts = lives === null ? [] : [paint("red", "♥".repeat(lives)) + "·".repeat(misses)];
  const listed = (label: string, guesses: readonly string[]): string[] =>
    prose([text.labelled(label, guesses.join(" ") || "-")], width);
  if (view().mustWrite) return [...hearts, describeLives(view(), language)];
  const right = tried.filter((letter) => !missed.includes(letter));
  return [
    ...hearts,
    ...prose([describeLives(view(), language), text.progress(found, total)], width),
    "",
    ...listed(TERMINAL_TEXT[language].rightLetters, right).map((line) => paint("green", line)),
    ...listed(text.wrong, [...missed, ...missedWords]).map((line) => paint("red", line)),
  ];
}

/** The facts that a player cannot do without, on as few lines as possible. */
function briefFacts({ view, language }: Play, width: number): string[] {
  const text = GAME_TEXT[language];
  const wrong = [...view().missed, ...view().missedWords].join(" ");
  return prose([`${describeLives(view(), language)}. ${wrong && text.labelled(text.wrong, wrong)}`], width);
}

function scene(play: Play, width: number): string[] {
  const picture = drawing(play.view()).split("\n");
  const beside = ["", ...facts(play, width - DRAWING_WIDTH)];
  const height = Math.max(DRAWING_HEIGHT, beside.length);
  return Array.from(
    { length: height },
    (_, row) => (picture[row] ?? "").padEnd(DRAWING_WIDTH) + (beside[row] ?? ""),
  );
}

function wordLines({ view }: Play, { typed = "" }: BoardState, width: number): string[] {
  const { pattern, word, article, mustWrite } = view();
  if (mustWrite) return prose([`${typed}▏`], width).map((line) => paint("bold", line));
  const words = (word ? spelledInCapitals(word) : pattern).split(" ").map((part) => cellsOf(part).join(" "));
  return wrap(article ? [withArticle(article, ""), ...words] : words, "    ", width).map((line) =>
    paint("bold", line),
  );
}

function keyHelp({ session, view, language }: Play, state: BoardState): string[] {
  const { keys } = TERMINAL_TEXT[language];
  const { status, offers } = view();
  const { next } = session.standing;
  if (state.review) return [keys.scroll, keys.back, keys.quit];
  if (view().mustWrite) return [keys.submit, ...(offers.clue ? [keys.clue] : []), keys.unknown, keys.quit];
  if (state.typed !== undefined) return [keys.submit, keys.cancel];
  const offered =
    status === "playing"
      ? [keys.word, offers.clue && keys.clue, offers.nudge && keys.nudge]
      : [next && { word: keys.next, game: keys.replay }[next], offers.review && keys.review];
  return [...offered, keys.quit].filter((key) => typeof key === "string");
}

function messageLines({ view, language }: Play, { message, typed }: BoardState, width: number): string[] {
  if (typed !== undefined && !view().mustWrite)
    return prose([GAME_TEXT[language].labelled(TERMINAL_TEXT[language].wholeWord, `${typed}▏`)], width);
  const { mark, style } = TONES[message.tone];
  return prose([`${mark} ${message.text}`], width).map((line) => paint(style, line));
}

/**
 * The board for a terminal of this size. Where it is small, the welcome goes first, then the gaps, then the drawing.
 * The word, what is being typed and the clue are the last to go.
 */
export function renderBoard(play: Play, state: BoardState, columns: number, rows: number): string[] {
  const width = columns - 2 * MARGIN.length;
  const text = TERMINAL_TEXT[play.language];
  const isPlaying = play.view().status === "playing";
  const introduction = introductionLines(play);
  const warnings = prose(state.warnings ?? [], width).map((line) => paint("yellow", line));
  const welcome = prose(
    introduction.length > 0 || play.view().mustWrite || play.view().written !== undefined
      ? introduction
      : [text.welcome, text.alsoOnTheWeb],
    width,
  );
  const keyLines = (help: string[]): string[] => wrap(help, "   ", width).map((line) => paint("dim", line));
  const keys = keyLines(keyHelp(play, state));
  const heading = title(play);
  if (state.review) {
    const [header = "", ...steps] = state.review.lines;
    const shown = steps.slice(state.review.top).slice(0, Math.max(1, rows - keys.length - 5));
    return ["", heading, "", paint("bold", header), ...shown, "", ...keys].map((line) => MARGIN + line);
  }
  const word = wordLines(play, state, width);
  const message = messageLines(play, state, width);
  const note = prose(state.isPasteCut ? [text.firstLineOnly] : [], width).map((line) =>
    paint("yellow", line),
  );
  const details = prose(isPlaying ? hintLines(play) : (state.epilogue ?? []), width);
  const below = [...message, ...note, ...details];
  const stage = scene(play, width);
  const layouts = [
    ["", heading, ...welcome, ...warnings, "", ...stage, "", ...word, "", ...below, "", ...keys],
    [heading, ...warnings, "", ...stage, "", ...word, "", ...below, "", ...keys],
    [heading, ...warnings, ...stage, ...word, ...below, ...keys],
    [heading, ...stage, ...word, ...below, ...keys],
  ];
  const smallest = squeeze(
    [
      { lines: briefFacts(play, width), rank: 4 },
      { lines: word, rank: 1 },
      { lines: message, rank: 2, keepsEnd: state.typed !== undefined },
      { lines: details, rank: 3 },
      // The way out comes first, since the end may be cut.
      { lines: keyLines(keyHelp(play, state).reverse()), rank: 5 },
    ],
    rows,
  );
  return (layouts.find((lines) => lines.length <= rows && width >= 2 * DRAWING_WIDTH) ?? smallest).map(
    (line) => MARGIN + line,
  );
}
