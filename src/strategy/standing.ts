import { addTurn, type Board, patternOf, rewind, viewBoard } from "../core/board.js";
import { wordKey } from "../core/letters.js";
import { isWholeWord, reveal } from "../core/pattern.js";
import { seededDice } from "../core/random.js";
import { PenduError } from "../core/result.js";
import { exactCandidates, readQuestion } from "./candidates.js";
import { favouritesOf } from "./favourites.js";
import type { Lexicon } from "./lexicon.js";
import { newMemo, oncePer } from "./memo.js";
import type { Minimax } from "./minimax.js";
import { findProofs } from "./proofs.js";
import { habitResistance, resistance } from "./resistance.js";
import { MISS, type WordGrid, type WordSet } from "./word-grid.js";

/** The seed chooses among this many proofs at the opening, so that games differ. */
const OPENING_PROOFS = 16;
/** The work allowed to `findProofs` at the opening. It grows with the words to read, up to a limit. */
const OPENING_BUDGET = { base: 200_000, perWord: 12, limit: 600_000 };
/** When God has no proof, it looks for one after each of its best answers, up to this many. */
const ANSWERS_SEARCHED = 3;
/** The work allowed to each of those searches, so that together they take less time than the opening. */
const TURN_BUDGET = 120_000;
/** Among so few words God forgets its favourites, and plays for every miss that it can still force. */
const ENDGAME_WORDS = 12;
/** A list has a few dozen openings, and every game on one starts from the same proofs. */
const OPENINGS_REMEMBERED = 100;
/** Each turn asks again for the proof of the turn before. This is room for dozens of games at once. */
const BOARDS_REMEMBERED = 1_000;

const memosOf = oncePer((_: Lexicon) => ({
  openingProofs: newMemo<readonly Minimax[]>(OPENINGS_REMEMBERED),
  proofs: newMemo<Minimax | null>(BOARDS_REMEMBERED),
}));

/** The words that give one answer to a guess. */
interface Family {
  readonly words: WordSet;
  /** 1 for a miss, 0 for a hit. */
  readonly cost: number;
}

interface Option extends Family {
  /** The misses that a careful guesser can be made to suffer, this one included. */
  readonly promise: number;
  /** The same for a guesser who goes by habit. */
  readonly habitPromise: number;
}

/** The words that fit every answer on the board. */
export function wordsLeft(lexicon: Lexicon, board: Board): { grid: WordGrid; words: WordSet } {
  const facts = readQuestion(lexicon, viewBoard(board));
  const words = exactCandidates(facts);
  if (words.length === 0) throw new PenduError("no-word", "no word of the list fits this board");
  return { grid: facts.grid, words };
}

/**
 * The proof that God holds on this board, if any. It is worked out from the opening, turn by turn,
 * so a saved game finds it again: a search from the last turn alone might not.
 */
export function proofOn(lexicon: Lexicon, seed: string, board: Board): Minimax | null {
  const { lives, status } = viewBoard(board);
  if (lives === null || status === "won") return null;
  const memos = memosOf(lexicon);
  return memos.proofs(JSON.stringify([seed, board.opening, board.rules.lives, board.turns]), () => {
    const { grid, words } = wordsLeft(lexicon, board);
    if (board.turns.length === 0) {
      const { base, perWord, limit } = OPENING_BUDGET;
      const budget = Math.min(base + perWord * words.length, limit);
      const proofs = memos.openingProofs(`${lives}${board.opening}`, () =>
        findProofs(grid, words, lives, OPENING_PROOFS, budget),
      );
      return proofs.length > 0 ? (proofs[seededDice(seed)(proofs.length)] as Minimax) : null;
    }
    const inherited = proofOn(lexicon, seed, rewind(board, board.turns.length - 1));
    if (lives === 0 || inherited?.holds(words, lives)) return inherited;
    return findProofs(grid, words, lives, 1, TURN_BUDGET)[0] ?? null;
  });
}

/** God's answer to a guess, as the new pattern. */
export function answerOn(lexicon: Lexicon, seed: string, board: Board, guess: string): string {
  const { accents } = lexicon;
  const { grid, words } = wordsLeft(lexicon, board);
  const patternFor = (word: number): string => reveal(grid.spell(word), patternOf(board), guess, accents);
  if (isWholeWord(guess)) {
    // God says no while it has another word. That never breaks a proof: `Minimax` tells why.
    const key = wordKey(guess, accents);
    const other = words.find((word) => wordKey(grid.spell(word), accents) !== key);
    return patternFor(other ?? (words[0] as number));
  }
  const families = familiesOf(grid, words, guess);
  if (families.length === 1) return patternFor(words[0] as number);

  const seen = viewBoard(board);
  const lives = seen.lives ?? Number.POSITIVE_INFINITY;
  const lastMiss = families.find(({ cost }) => cost === lives);
  if (lastMiss) return patternFor(lastMiss.words[0] as number);

  const proof = proofOn(lexicon, seed, board);
  const mayEndOn = proof ? undefined : endingsFor(grid, words, seed);
  const options = rank(grid, families, new Set([...seen.tried, guess]), mayEndOn);
  const patternAfter = (option: Option): string => patternFor(option.words[0] as number);
  const hopeful = options.filter(({ promise }) => promise >= lives);
  const chosen = proof
    ? hopeful.find(({ words, cost }) => proof.holds(words, lives - cost))
    : hopeful
        .slice(0, ANSWERS_SEARCHED)
        .find((option) => proofOn(lexicon, seed, addTurn(board, { guess, pattern: patternAfter(option) })));
  return patternAfter(chosen ?? (options[0] as Option));
}

/** The words that God aims to end on when it has no proof to keep, or nothing if any will do. */
function endingsFor(grid: WordGrid, words: WordSet, seed: string): ((word: number) => boolean) | undefined {
  if (words.length <= ENDGAME_WORDS && resistance(grid, words) > 0) return undefined;
  const isFavourite = favouritesOf(grid, seed);
  return words.some(isFavourite) ? isFavourite : undefined;
}

/** The families that hold a word to end on, the most promising first. */
function rank(
  grid: WordGrid,
  families: readonly Family[],
  tried: ReadonlySet<string>,
  mayEndOn?: (word: number) => boolean,
): Option[] {
  const againstHabit = habitResistance(grid, tried);
  return families
    .flatMap(({ words, cost }) => {
      const endings = mayEndOn ? words.filter(mayEndOn) : words;
      if (endings.length === 0) return [];
      const promise = cost + resistance(grid, words, mayEndOn);
      return { words, cost, promise, habitPromise: cost + againstHabit(endings) };
    })
    .sort(byPromise);
}

function familiesOf(grid: WordGrid, words: WordSet, guess: string): Family[] {
  const key = grid.keys.find(guess);
  if (key === undefined) return [{ words, cost: 1 }];
  const answers = grid.answersTo(key);
  const families = new Map<number, number[]>();
  for (const word of words) {
    const answer = answers[word] as number;
    if (!families.has(answer)) families.set(answer, []);
    families.get(answer)?.push(word);
  }
  return Array.from(families, ([answer, family]) => ({
    words: new Int32Array(family),
    cost: answer === MISS ? 1 : 0,
  }));
}

function byPromise(first: Option, second: Option): number {
  return (
    second.promise - first.promise ||
    second.habitPromise - first.habitPromise ||
    second.cost - first.cost ||
    second.words.length - first.words.length
  );
}
