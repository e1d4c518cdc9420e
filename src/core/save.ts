import * as v from "valibot";
import { type Game, newGame, play, resign } from "./game.js";
import { ACCENTS, type Accents } from "./letters.js";
import { PenduError } from "./result.js";
import { isValidLives } from "./rules.js";
import { parseWord, printable } from "./word.js";

const VERSION = 1;

/** A game as plain JSON data. It holds the secret. Store it whole; its fields are not public. */
export interface SavedGame {
  readonly version: number;
  /** The secret or, against God, any word that fits the answers given so far. */
  readonly word: string;
  readonly clues: readonly string[];
  readonly lives: number | null;
  readonly accents: Accents;
  /** The answers are not stored: playing the guesses against the word gives them again. */
  readonly guesses: readonly string[];
  readonly resigned: boolean;
  /** Only in a game against God. */
  readonly seed?: string;
}

/** All that `restoreGame` needs to carry on with a game, in this release or a later one. */
export function saveGame(game: Game): SavedGame {
  const { board, host } = game;
  return {
    version: VERSION,
    word: host.word(board),
    clues: [...host.clues],
    lives: board.rules.lives,
    accents: board.rules.accents,
    guesses: board.turns.map(({ guess }) => guess),
    resigned: board.resigned,
    // A program without types may have given a number, which God reads as its digits.
    ...(host.seed !== undefined && { seed: String(host.seed) }),
  };
}

/** @throws {PenduError} unless the data has the shape that `saveGame` gives. */
export function parseSave(data: unknown): SavedGame {
  if (v.is(v.object({ version: v.pipe(v.number(), v.integer(), v.gtValue(VERSION)) }), data)) {
    throw new PenduError("newer-save", `this game was saved by a later release, in version ${data.version}`);
  }
  const schema = v.object({
    version: v.literal(VERSION),
    word: v.pipe(
      v.string(),
      v.check((word) => parseWord(word).ok),
    ),
    clues: v.array(v.pipe(v.string(), v.transform(printable))),
    lives: v.pipe(v.nullable(v.number()), v.check(isValidLives)),
    accents: v.picklist(ACCENTS),
    guesses: v.array(v.string()),
    resigned: v.boolean(),
    seed: v.optional(v.string()),
  });
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]);
  throw damaged(field ? `"${field}" is missing or wrong` : "it is not an object");
}

/**
 * Plays the saved guesses against the saved word, with a fair host.
 * @throws {PenduError} when no game could have taken them.
 */
export function replaySave({ word, clues, lives, accents, guesses, resigned }: SavedGame): Game {
  const { board, host } = newGame(word, { lives, accents });
  let game: Game = { board, host: { ...host, clues } };
  for (const [turn, guess] of guesses.entries()) {
    const next = play(game, guess).game;
    if (next === game) throw damaged(`guess ${turn + 1} cannot be played`);
    game = next;
  }
  return resigned ? resign(game) : game;
}

function damaged(cause: string): PenduError {
  return new PenduError("damaged-save", `this is not a saved game: ${cause}`);
}
