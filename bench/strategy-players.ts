import { type Board, newBoard, patternOf, viewBoard } from "../src/core/board.js";
import { type Game, play } from "../src/core/game.js";
import { ALPHABET } from "../src/core/letters.js";
import { BLANK, reveal } from "../src/core/pattern.js";
import { seededDice } from "../src/core/random.js";
import { exactCandidates, type Question, readQuestion } from "../src/strategy/candidates.js";
import type { Lexicon } from "../src/strategy/lexicon.js";
import { suggest } from "../src/strategy/solver.js";
import { wordsLeft } from "../src/strategy/standing.js";
import { tallyFor } from "../src/strategy/tally.js";

export type Guesser = (question: Question) => string;

/** The letters from the commonest to the rarest in English text. */
export const COMMON_FIRST = "ETAOINSHRDLCUMWFGYPBVKJXQZ";

export function solver(lexicon: Lexicon): Guesser {
  return (question) => suggest(lexicon, question)?.letter ?? "";
}

/** The usual rule, on the solver's own index: the letter in most candidates, the first in the alphabet among equals. */
export function mostFrequentLetter(lexicon: Lexicon): Guesser {
  const answers = new Map<string, string>();
  const choose: Guesser = (question) => {
    const facts = readQuestion(lexicon, question);
    const words = exactCandidates(facts);
    if (words.length === 0) return inOrder(COMMON_FIRST)(question);
    const tally = tallyFor(facts.grid).count(words);
    const count = (letter: string): number => {
      const key = facts.grid.keys.find(letter);
      return key === undefined ? 0 : tally.wordsWith(key);
    };
    return ALPHABET.filter((letter) => !facts.tried.has(letter)).reduce((best, letter) =>
      count(letter) > count(best) ? letter : best,
    );
  };
  return (question) => {
    const name = `${question.pattern}/${question.missed}`;
    if (!answers.has(name)) answers.set(name, choose(question));
    return answers.get(name) as string;
  };
}

export function inOrder(letters: string): Guesser {
  return ({ pattern, missed }) => {
    const shown = pattern.normalize("NFD");
    return [...letters].find((letter) => !shown.includes(letter) && !missed?.includes(letter)) ?? "";
  };
}

/** Like a person: any one of the next `choices` letters of the usual order. */
export function erratic(seed: string, choices: number): Guesser {
  const roll = seededDice(seed);
  const left = [...COMMON_FIRST];
  return inOrder(ALPHABET.map(() => left.splice(roll(Math.min(choices, left.length)), 1)).join(""));
}

/** Plays to the end. `onAnswer` gets the milliseconds that the host took for each answer. */
export function playOut(start: Game, guesser: Guesser, onAnswer?: (milliseconds: number) => void): Game {
  let game = start;
  for (let seen = viewBoard(game.board); seen.status === "playing"; seen = viewBoard(game.board)) {
    const letter = guesser(seen);
    const before = performance.now();
    const outcome = play(game, letter);
    onAnswer?.(performance.now() - before);
    if (outcome.game === game) throw new Error(`"${letter}" was refused on ${seen.pattern}`);
    game = outcome.game;
  }
  return game;
}

/** A game against one of the two simple cheats: keep the largest family, or first say no whenever possible. */
export function cheatGame(lexicon: Lexicon, length: number, lives: number | null, saysNo: boolean): Game {
  const fitting = (board: Board): string[] => {
    const { grid, words } = wordsLeft(lexicon, board);
    return Array.from(words, (word) => grid.spell(word));
  };
  const answer = (board: Board, guess: string): string => {
    const pattern = patternOf(board);
    const sizes = new Map([[pattern, 0]]);
    for (const word of fitting(board)) {
      const shown = reveal(word, pattern, guess, lexicon.accents);
      if (saysNo && shown === pattern) return pattern;
      sizes.set(shown, (sizes.get(shown) ?? 0) + 1);
    }
    return [...sizes].reduce((best, family) => (family[1] > best[1] ? family : best))[0];
  };
  return {
    board: newBoard(BLANK.repeat(length), { lives, accents: lexicon.accents }),
    host: { answer, word: (board) => fitting(board)[0] as string, clues: [] },
  };
}
