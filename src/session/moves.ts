import { withoutArticle } from "../core/articles.js";
import { viewBoard } from "../core/board.js";
import { type Outcome, parseGuess } from "../core/guess.js";
import type { Aid } from "../core/lesson.js";
import { keyOf, lettersOf, wordKey } from "../core/letters.js";
import { isWholeWord } from "../core/pattern.js";
import { write } from "../core/writing.js";
import type { Round } from "../storage/round.js";

/** The guess in what was typed. We show and teach words with their article, so « un lapin » means « lapin ». */
export function guessIn({ board, entry }: Round, typed: string): string {
  const bare = withoutArticle(entry, typed);
  // « le b » is a word begun, not a guess of B.
  return lettersOf(bare).length < viewBoard(board).total || parseGuess(board, typed).ok ? typed : bare;
}

/** What came of a move. Only a session knows of keys, and so only it refuses a letter for having none. */
export type Reply =
  Outcome | { readonly result: "invalid"; readonly guess: string; readonly reason: "no-key" };

/** The round after a move, and what came of it. */
export type Answered = readonly [Round, Reply];

/** Takes what was typed as the try at writing the word. Without any text, the player does not know it. */
export function tryWriting(round: Round, typed?: string): Answered {
  if (typed !== undefined && lettersOf(typed).length === 0)
    return [round, { result: "invalid", guess: "", reason: "not-a-letter" }];
  const board = write(round.board, round.entry, typed ?? "");
  const revealed = viewBoard(board).found - viewBoard(round.board).found;
  return [
    { ...round, board },
    { result: revealed > 0 ? "hit" : "miss", guess: board.writing?.written ?? "", revealed },
  ];
}

/** Such a letter is a slip of the finger, or of the keyboard's layout: the keys hold all those of the word. */
export function isOnNoKey({ keys, entry, board }: Round, guess: string): boolean {
  const isInWord = wordKey(entry.word, board.rules.accents).includes(guess);
  return !isWholeWord(guess) && !keys.includes(guess) && !isInWord;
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
