import type { Board } from "../core/board.js";
import { hasBuiltInWords, type Language, type WordLanguage } from "../core/language.js";
import type { Accents } from "../core/letters.js";
import type { Round } from "../storage/round.js";
import type { Question } from "../strategy/candidates.js";
import type { Confession, GodOptions } from "../strategy/god.js";
import type { ReviewStep } from "../strategy/review.js";
import type { Advice } from "../strategy/solver.js";
import type { Selection } from "../words/selection.js";

/** The words that may be the secret: a list, some built-in words, or all that a language has. */
export type Pool =
  { readonly words: readonly string[] } | { readonly selection: Selection } | { readonly language: Language };

export interface Subject {
  readonly pool: Pool;
  readonly accents: Accents;
  /** For a person as host, who points at places and says nothing of hyphens or accents. */
  readonly lettersOnly?: boolean;
}

/** What a round's secret is one of. Nothing for a lone word in a language that has no built-in words. */
export function subjectOf(
  { selection, language, board }: Round,
  words?: readonly string[],
): Subject | undefined {
  const { accents } = board.rules;
  if (words) return { pool: { words }, accents };
  if (selection) return { pool: { selection }, accents };
  return hasBuiltInWords(language) ? { pool: { language }, accents } : undefined;
}

/** A word that fits all of God's answers, and whether he has a proof that the player will lose. */
export interface Alibi {
  readonly word: string;
  readonly unbeatable: boolean;
}

/** The slow thinking about one pool. Only plain data goes in and out, so it can live in a worker. */
export interface Thinker {
  suggest(question: Question): Promise<Advice | undefined>;
  /** The spellings of the words that fit, the likeliest first. */
  spell(question: Question): Promise<string[]>;
  review(board: Board): Promise<ReviewStep[]>;
  openAsGod(
    options: GodOptions & { seed: string; language: WordLanguage },
  ): Promise<Alibi & { keys: string[] }>;
  /** This and `confess` give nothing when the pool has changed since the board was saved, and none of its words fits. */
  answerAsGod(seed: string, board: Board, guess: string): Promise<Alibi | undefined>;
  confess(seed: string, board: Board): Promise<Confession | undefined>;
}

export type OpenThinker = (subject: Subject) => Promise<Thinker>;

/** Indexing a pool is slow, and one game asks about the same pool again and again. */
export function rememberLast(open: OpenThinker): OpenThinker {
  let last: { readonly key: readonly unknown[]; readonly thinker: Promise<Thinker> } | undefined;
  return (subject) => {
    const { pool, accents, lettersOnly } = subject;
    const key = ["words" in pool ? pool.words : JSON.stringify(pool), accents, lettersOnly];
    if (last?.key.every((part, index) => part === key[index])) return last.thinker;
    const thinker = open(subject).catch((error: unknown) => {
      // A download that failed may work next time.
      last = undefined;
      throw error;
    });
    last = { key, thinker };
    return thinker;
  };
}
