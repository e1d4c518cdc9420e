import type { Help } from "../core/lesson.js";
import type { Attempt, Mark, Players } from "../storage/attempt.js";
import type { Round } from "../storage/round.js";
import type { Confession } from "../strategy/god.js";

/** What a mode is given to make a round. */
export interface Deal {
  /** For the new round. */
  readonly id: string;
  readonly attempt: Attempt;
  /** How many words the mode's deck has given in this attempt. */
  readonly place: number;
  /** The round that has just ended. */
  readonly last?: Round;
}

/** Where a lesson stands: word `place` of `total`. */
export interface Progress {
  readonly place: number;
  readonly total: number;
  readonly marks: readonly Mark[];
  readonly found: readonly string[];
  readonly missed: readonly string[];
  /** Whether starting again would lose something. */
  readonly isUnderWay: boolean;
  readonly players?: Players;
}

export interface Team {
  readonly name: string;
  readonly score: number;
  /** From 1. Teams with the same score share it. */
  readonly rank: number;
  /** Whether it plays next or, once the word is found, whether it found it. */
  readonly hasTurn: boolean;
}

/** Where an attempt stands, and what may follow its round. */
export interface Standing {
  /** Absent when nothing follows. */
  readonly next?: "game" | "word";
  /** Whether the series or the lesson has reached its end. */
  readonly isOver?: boolean;
  /** Only where wins are counted. */
  readonly score?: number;
  /** Only where words are played once each. Such an attempt can be restarted. */
  readonly progress?: Progress;
  /** Only in revision: word `place` of `total`, and how many were written right so far. */
  readonly sitting?: { readonly place: number; readonly total: number; readonly known: number };
  readonly teams?: readonly Team[];
  readonly canUndo?: boolean;
}

export interface Remarks {
  /** The date for which the round counts. */
  readonly day?: string;
  /** Whether the host has a proof that the player will lose. */
  readonly unbeatable?: boolean;
}

/** One way to play. A session asks it everything that differs between them. */
export interface Mode {
  /** The name under which its attempt is saved. Every tab that plays this slot shares that attempt. */
  readonly slot: string;
  /** Names the words, so that an attempt keeps its place in each set of them. */
  readonly deck: string;
  /** The user's own words, which the review of a game then reasons about. */
  readonly words?: readonly string[];
  /** Whether the first round is dealt without being asked for. */
  readonly startsAtOnce?: boolean;
  /** Whether its games stay out of the history, not being those of the device's owner. */
  readonly isOffRecord?: boolean;
  /** Whether the review is left off the end of its games, where it would only puzzle. */
  readonly hidesReview?: boolean;
  /** Whether a word's translation is given with its clue. */
  readonly translates?: boolean;
  /** Nothing when there is no word to deal. */
  deal(deal: Deal): Promise<Round | undefined>;
  help(round: Round, attempt: Attempt): Help;
  standing(attempt: Attempt): Standing;
  /** The saved attempt as it goes on after arriving: by default, the slot's. A finished one stays, like any other. */
  resume?(load: (slot: string) => Promise<Attempt | undefined>): Promise<Attempt | undefined>;
  /** The attempt as it should be by now, or the same object. Called around each move; a round it drops is dealt again. */
  settle?(attempt: Attempt): Attempt;
  /** What the mode has to say of a round, for its own screen. */
  remarks?(round: Round): Remarks;
  /** The round in which a valid guess is to be played. */
  beforeGuess?(round: Round, guess: string): Promise<Round>;
  /** The round as it is to be shown and recorded, once it is over. */
  conclude?(round: Round, attempt: Attempt): Promise<Round>;
  /** The round without its last move, where a move can be taken back. */
  undo?(round: Round): Round | undefined;
  /** The letter for « Coup de pouce ». By default, the first that the word still hides. */
  nudge?(round: Round): Promise<string | undefined>;
  /** How the host cheated, if it did. */
  confess?(round: Round): Promise<Confession | undefined>;
}
