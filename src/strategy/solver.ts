import { keyboard } from "../core/letters.js";
import { BLANK } from "../core/pattern.js";
import { likelyCandidates, type Question, readQuestion } from "./candidates.js";
import type { Lexicon } from "./lexicon.js";

export type { Question };

export interface Advice {
  readonly letter: string;
  readonly candidates: number;
  readonly likeliest: readonly string[];
}

export function suggest(lexicon: Lexicon, question: Question): Advice | undefined {
  const facts = readQuestion(lexicon, question);
  const { shelf, tried } = facts;
  if (!facts.keys.includes(BLANK)) return undefined;
  const words = [...likelyCandidates(facts)];
  const weight = (word: number): number => shelf.weights[word] as number;
  const share = (key: number): number =>
    words.reduce((sum, word) => sum + (shelf.answersTo(key)[word] ? weight(word) : 0), 0);
  const ranked = shelf.keys
    .map((name, key) => ({ name, share: share(key) }))
    .sort((a, b) => b.share - a.share);
  const letter = [...ranked.map(({ name }) => name), ...keyboard([], lexicon.accents)].find(
    (name) => !tried.has(name),
  );
  if (letter === undefined) return undefined;
  const likeliest = words
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, 5)
    .map((word) => shelf.spell(word));
  return { letter, candidates: words.length, likeliest };
}
