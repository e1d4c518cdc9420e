import { plain } from "./check.js";
import {
  follows,
  type Layout,
  layoutsIn,
  lettersIn,
  type Pattern,
  type Sighting,
  sightings,
} from "./pattern.js";
import type { Screen } from "./program.js";
import {
  ASKS_AGAIN,
  ASKS_LETTER,
  announcedWord,
  type Ending,
  endingOf,
  lastLineOf,
  linesOf,
  promptOf,
  wordingOf,
} from "./screen.js";

export const LIVES = 7;

/** What was typed and printed in one game. There is one more screen than guesses. */
export interface Transcript {
  readonly seed: number;
  readonly guesses: readonly string[];
  readonly screens: readonly Screen[];
}

export interface SeenTurn {
  readonly guess: string;
  readonly screen: Screen;
  readonly lines: readonly string[];
  /** `loose` is for a guess whose cost the statement leaves open, and `changed` for a word that no letter explains. */
  readonly outcome: "hit" | "miss" | "repeat" | "loose" | "changed";
  readonly before: Pattern;
  readonly pattern: Pattern;
  readonly patternLine: number | undefined;
  readonly misses: number;
  readonly isOver: boolean;
  readonly verdict: Ending | undefined;
}

/** A transcript as far as it is understood: the turns stop at the first screen that leaves a doubt. */
export interface SeenGame extends Transcript {
  readonly layout: Layout;
  readonly turns: readonly SeenTurn[];
  /** How well the layout explains the screens. At 0, no letter was seen to appear in it. */
  readonly evidence: number;
}

export const isComplete = (pattern: Pattern): boolean => !pattern.includes("_");

function sight(
  lines: readonly string[],
  layout: Layout,
  before: Pattern,
  played: string,
): Sighting | undefined {
  const letter = played.slice(-1);
  const seen = sightings(lines, layout.blank, played + layout.opening);
  const fitting = seen.filter(({ pattern }) => follows(before, pattern, letter));
  const rank = ({ pattern, at }: Sighting): number =>
    (isComplete(pattern) ? 0 : 4 * lettersIn(pattern).length + 2) + Number(lines[at] === layout.line);
  const best = fitting.sort((first, second) => rank(first) - rank(second)).at(-1);
  // A bare rule of the right length must not hide a word that was found at once.
  const complete = fitting.find(({ pattern }) => isComplete(pattern));
  if (best && lettersIn(best.pattern).length > 0) return best;
  // The head of the hanged man is an O, and his eyes are crosses.
  const odd = seen.filter(({ pattern }) => !isComplete(pattern) && /[^_ox]/.test(pattern));
  const isResized = ({ pattern }: Sighting): boolean => layout.blank === "_" && pattern.length > 2;
  return (
    complete ?? odd.find(({ pattern }) => pattern.length === before.length) ?? odd.findLast(isResized) ?? best
  );
}

/** Whether the program wants another letter of the same game. Undefined when it asks for something else. */
function asksOn(screen: Screen, opening: Screen): boolean | undefined {
  if (!screen.isWaiting) return false;
  const question = plain(lastLineOf(screen.text));
  if (promptOf(screen.text) === promptOf(opening.text) || ASKS_LETTER.test(question)) return true;
  if (ASKS_AGAIN.test(question) || /\b[oy]\w* ?\/ ?n/.test(question)) return false;
  // The question may also hold the word so far, or the letters tried.
  const [asked = "", usual = ""] = [screen, opening].map(({ text }) => promptOf(text));
  const words = usual.match(/\p{L}+/gu) ?? [];
  return (
    (asked.at(-1) === usual.at(-1) && words.every((word) => asked.includes(word)) && words.length > 0) ||
    undefined
  );
}

/** Some programs deal a new word as soon as a game ends. */
function startsAgain(lines: readonly string[], { blank }: Layout): boolean {
  const end = lines.findLastIndex((line) => endingOf([line]));
  const after = lines.slice(end + 1);
  const isUnderWay = sightings(after, blank, "abcdefghijklmnpqrstuvwyz").some(
    ({ pattern }) => /_.*_/.test(pattern) && lettersIn(pattern).length > 1,
  );
  return end >= 0 && !isUnderWay && layoutsIn(after).some((layout) => layout.blank === blank);
}

function readTurn(transcript: Transcript, layout: Layout, turns: readonly SeenTurn[]): SeenTurn | undefined {
  const { guesses, screens } = transcript;
  const [opening, guess, screen] = [screens[0], guesses[turns.length], screens[turns.length + 1]];
  const { pattern: before = layout.opening, misses: missed = 0, isOver: wasOver } = turns.at(-1) ?? {};
  if (!opening || guess === undefined || !screen || screen.problem || wasOver) return undefined;
  const lines = linesOf(screen.text);
  const letter = plain(guess);
  const earlier = guesses.slice(0, turns.length);
  const seen = sight(lines, layout, before, plain(earlier.join("")) + letter);
  // « Bravo » or « Perdu » may be said of a mere letter: only what is new can announce the end.
  const usual = new Set([linesOf(opening.text), ...turns.map((turn) => turn.lines)].flat().map(wordingOf));
  const news = lines.filter((line) => !usual.has(wordingOf(line)));
  const verdict = endingOf(news.filter((line) => !/\blettre\b|dans le mot/.test(plain(line))));

  const asks = asksOn(screen, opening);
  // Where nothing marks the question, any screen that says nothing of the end asks for a letter.
  const isUnprompted = !/[:?>]$/.test(lastLineOf(opening.text)) && !/[:?>]$/.test(lastLineOf(screen.text));
  const isRefusal = earlier.includes(guess) || !/^[a-z]$/i.test(guess);
  if (asks === undefined && !verdict && !isUnprompted && !isRefusal) return undefined;
  const mayBeLast = missed === LIVES - 1 || (verdict === "won" && (!seen || isComplete(seen.pattern)));
  const isDealtAgain =
    (mayBeLast || announcedWord(news) !== undefined) && verdict !== undefined && startsAgain(lines, layout);
  const isOver = asks === false || isDealtAgain || (asks === undefined && verdict !== undefined && mayBeLast);

  const isChanged = seen !== undefined && !follows(before, seen.pattern, letter);
  // The last screen need not show the word.
  const unshown = isOver && verdict === "won" && missed < LIVES - 1 ? before.replaceAll("_", letter) : before;
  if (isOver && !seen && (verdict ? verdict === "won" && missed === LIVES - 1 : missed < LIVES - 1))
    return undefined;
  const pattern = seen?.pattern ?? unshown;
  let outcome: SeenTurn["outcome"] = pattern === before ? "miss" : "hit";
  if (earlier.includes(guess)) outcome = "repeat";
  else if (isRefusal || layout.opening.includes(letter)) outcome = "loose";
  if (isChanged) outcome = "changed";
  const misses = missed + Number(outcome === "miss");
  return { guess, screen, lines, outcome, before, pattern, patternLine: seen?.at, misses, isOver, verdict };
}

function readWith(transcript: Transcript, layout: Layout): SeenGame {
  const turns: SeenTurn[] = [];
  for (let turn = readTurn(transcript, layout, turns); turn; turn = readTurn(transcript, layout, turns)) {
    turns.push(turn);
    if (turn.outcome === "changed") break;
  }
  const hits = turns.filter(({ outcome, patternLine }) => outcome === "hit" && patternLine !== undefined);
  const isChanged = layout.blank === "_" && turns.at(-1)?.outcome === "changed";
  return { ...transcript, layout, turns, evidence: 2 * hits.length + Number(isChanged) };
}

/** Tries each thing that could be the hidden word, and keeps the one in which the letters appear. */
export function readGame(transcript: Transcript, blank?: string): SeenGame | undefined {
  const [opening = [], second = []] = transcript.screens.map(({ text }) => linesOf(text));
  const layouts = [...layoutsIn(opening).reverse(), ...layoutsIn(second, plain(transcript.guesses[0] ?? ""))];
  const distinct = new Map(layouts.toReversed().map((layout) => [layout.blank + layout.opening, layout]));
  const games = layouts
    .filter(
      (layout) =>
        distinct.get(layout.blank + layout.opening) === layout && (blank ?? layout.blank) === layout.blank,
    )
    .map((layout) => readWith(transcript, layout));
  const merit = ({ evidence, layout }: SeenGame): number => 2 * evidence + Number(layout.blank === "_");
  return games.sort((first, second) => merit(second) - merit(first))[0];
}
