import { viewBoard } from "../core/board.js";
import { parseGuess } from "../core/guess.js";
import type { Aid } from "../core/lesson.js";
import { keyOf, lettersOf } from "../core/letters.js";
import { withoutArticle } from "../core/word.js";
import type { Round } from "../storage/round.js";

/** The guess in what was typed. The article is on screen with the word, so « un lapin » means « lapin ». */
export function guessIn({ board, entry }: Round, typed: string): string {
  if (!entry.article || parseGuess(board, typed).ok) return typed;
  return withoutArticle(entry.article, typed) || typed;
}

export function withAsked(round: Round, aids: readonly Aid[]): Round {
  const { asked = [] } = round;
  const added = aids.filter((aid) => !asked.includes(aid));
  return added.length > 0 ? { ...round, asked: [...asked, ...added] } : round;
}

export function firstHiddenLetter({ entry, board }: Round): string | undefined {
  const { tried } = viewBoard(board);
  return lettersOf(entry.word)
    .map((letter) => keyOf(letter, board.rules.accents))
    .find((key) => !tried.includes(key));
}
