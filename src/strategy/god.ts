import { type Board, newBoard, rewind } from "../core/board.js";
import type { Game, Host } from "../core/game.js";
import { countBlanks } from "../core/pattern.js";
import { seededDice, shuffledIndex } from "../core/random.js";
import { PenduError } from "../core/result.js";
import { makeRules, type Rules } from "../core/rules.js";
import type { Lexicon } from "./lexicon.js";
import { resistance } from "./resistance.js";
import { answerOn, proofOn, wordsLeft } from "./standing.js";
import type { WordGrid, WordSet } from "./word-grid.js";

export interface GodOptions {
  /** 7 unless told, or `null` for no limit. */
  readonly lives?: number | null;
  /** The same seed and guesses give the same game. */
  readonly seed?: string;
  /** The number of blanks. Left to itself, God picks one where it has a proof. */
  readonly length?: number;
}

/** A game against God. Play it like any other; its fields are not public. */
export interface GodGame extends Game {
  readonly lexicon: Lexicon;
  readonly seed: string;
}

/** How God cheated. */
export interface Confession {
  /** How many words were left at the opening, then after each turn. */
  readonly remaining: readonly number[];
  /** Up to five other words that it could still have claimed. */
  readonly alternatives: readonly string[];
}

/** How many words a `Confession` names. */
const ALTERNATIVES_SHOWN = 5;
/** Proofs are commonest among short words. Openings up to this length come first, in the seed's order. */
const SHORT_WORD = 6;
/** God settles for an opening without a proof once it has looked through this many words. */
const MAX_WORDS_EXAMINED = 30_000;

/**
 * Starts a game against a host that picks no word, and answers so as to win without ever lying.
 * @throws {PenduError} when the rules are impossible, the list is empty or no word has the length.
 */
export function newGodGame(lexicon: Lexicon, { lives, seed = "", length }: GodOptions = {}): GodGame {
  const rules = makeRules({ lives, accents: lexicon.accents });
  const openings = [...lexicon.openings.keys()].filter(
    (opening) => length === undefined || countBlanks(opening) === length,
  );
  const rank = (opening: string): number => Math.max(countBlanks(opening), SHORT_WORD);
  const ordered = shuffle(openings, seed).sort((first, second) => rank(first) - rank(second));
  const board = bestBoard(lexicon, seed, rules, ordered);
  if (!board)
    throw new PenduError("no-word", length === undefined ? "the list is empty" : "no word has this length");
  return resumeGodGame(lexicon, seed, board);
}

/** The first opening with a proof or, failing any, the one that resists longest. */
function bestBoard(
  lexicon: Lexicon,
  seed: string,
  rules: Rules,
  openings: readonly string[],
): Board | undefined {
  const examined: { board: Board; grid: WordGrid; words: WordSet }[] = [];
  let wordsExamined = 0;
  for (const opening of openings) {
    const board = newBoard(opening, rules);
    if (proofOn(lexicon, seed, board)) return board;
    const left = wordsLeft(lexicon, board);
    examined.push({ board, ...left });
    wordsExamined += left.words.length;
    if (wordsExamined > MAX_WORDS_EXAMINED) break;
  }
  // Openings of one length differ only by punctuation. The one with most words is then the best,
  // and measuring its resistance would be slow.
  const isOneLength = new Set(examined.map(({ grid }) => grid.length)).size === 1;
  const scores = examined.map(({ grid, words }) => (isOneLength ? words.length : resistance(grid, words)));
  return examined[scores.indexOf(Math.max(...scores))]?.board;
}

/** God's answers depend on these three alone, so they are all that a save needs. */
export function resumeGodGame(lexicon: Lexicon, seed: string, saved: Board): GodGame {
  const host: Host = {
    answer: (board, guess) => answerOn(lexicon, seed, board, guess),
    word: (board) => claims(lexicon, seed, board, 1)[0] as string,
    clues: [],
    seed,
  };
  return { board: saved, host, lexicon, seed };
}

/**
 * True only when God holds a proof that it takes every life left, whatever letters or words are guessed.
 * Once the last life is gone, it tells whether God held one before the last guess.
 */
export function isUnbeatable(game: Game): boolean {
  return isGodGame(game) && proofOn(game.lexicon, game.seed, game.board) !== null;
}

/** How God cheated so far. A fair host held one word all along. */
export function confess(game: Game): Confession {
  const boards = Array.from({ length: game.board.turns.length + 1 }, (_, turns) => rewind(game.board, turns));
  if (!isGodGame(game)) return { remaining: boards.map(() => 1), alternatives: [] };
  const { lexicon, seed, board } = game;
  return {
    remaining: boards.map((earlier) => wordsLeft(lexicon, earlier).words.length),
    alternatives: claims(lexicon, seed, board, 1 + ALTERNATIVES_SHOWN).slice(1),
  };
}

function isGodGame(game: Game): game is GodGame {
  return "lexicon" in game;
}

/** Up to `count` words that fit the board. The first is the one that God shows. */
function claims(lexicon: Lexicon, seed: string, board: Board, count: number): string[] {
  const { grid, words } = wordsLeft(lexicon, board);
  return Array.from({ length: Math.min(count, words.length) }, (_, place) =>
    grid.spell(words[shuffledIndex(seed, words.length, place)] as number),
  );
}

function shuffle(items: readonly string[], seed: string): string[] {
  const roll = seededDice(`${seed}/opening`);
  const shuffled = [...items];
  for (let place = shuffled.length - 1; place > 0; place--) {
    const other = roll(place + 1);
    [shuffled[place], shuffled[other]] = [shuffled[other] as string, shuffled[place] as string];
  }
  return shuffled;
}
