import { type Board, newBoard, patternOf, rewind, viewBoard } from "../core/board.js";
import type { Game, Host } from "../core/game.js";
import { countBlanks, reveal } from "../core/pattern.js";
import { seededDice } from "../core/random.js";
import { PenduError } from "../core/result.js";
import { makeRules } from "../core/rules.js";
import { exactCandidates, readQuestion } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";

export interface GodOptions {
  readonly lives?: number | null;
  readonly seed?: string;
  readonly length?: number;
}

export interface Confession {
  readonly remaining: readonly number[];
  readonly alternatives: readonly string[];
}

function wordsLeft(lexicon: Lexicon, board: Board): string[] {
  const facts = readQuestion(lexicon, viewBoard(board));
  return Array.from(exactCandidates(facts), (word) => facts.shelf.spell(word));
}

export function newGodGame(lexicon: Lexicon, { lives, seed = "", length }: GodOptions = {}): Game {
  const rules = makeRules({ lives, accents: lexicon.accents });
  const [largest] = [...lexicon.openings]
    .filter(([opening]) => length === undefined || countBlanks(opening) === length)
    .sort((first, second) => second[1].length - first[1].length);
  if (!largest) throw new PenduError("no-word", "no word fits");
  return { board: newBoard(largest[0], rules), host: godHost(lexicon, seed) };
}

export function godHost(lexicon: Lexicon, seed: string): Host {
  return {
    answer(board, guess) {
      const pattern = patternOf(board);
      const answers = wordsLeft(lexicon, board).map((word) => reveal(word, pattern, guess, lexicon.accents));
      return answers.includes(pattern) ? pattern : (answers[0] as string);
    },
    word(board) {
      const words = wordsLeft(lexicon, board);
      return words[seededDice(seed)(words.length)] as string;
    },
    clues: [],
  };
}

/** This host holds no proof. */
export function isUnbeatable(_lexicon: Lexicon, _seed: string, _board: Board): boolean {
  return false;
}

export function confess(lexicon: Lexicon, seed: string, board: Board): Confession {
  const word = godHost(lexicon, seed).word(board);
  return {
    remaining: [...board.turns, board].map((_, turn) => wordsLeft(lexicon, rewind(board, turn)).length),
    alternatives: wordsLeft(lexicon, board)
      .filter((other) => other !== word)
      .slice(0, 5),
  };
}
