import { compareSpelling } from "../../core/compare-spelling.js";
import { spellingKey } from "../../core/word.js";
import { CURATED_LEVELS, type ReadWordFile } from "../files.js";
import { type Grapheme, loadGraphemes } from "./graphemes.js";
import { SOUNDS } from "./sounds.js";

/** One pupil's go at one French word. */
export interface WordTry {
  readonly word: string;
  readonly isKnown: boolean;
  /** What they wrote, if the word was written first. */
  readonly written?: string;
}

export interface Trouble {
  readonly sound: string;
  /** Of the tries at words that have the sound, those in which it went wrong. */
  readonly missed: number;
  readonly tried: number;
  /** The words in which it went wrong. */
  readonly words: string[];
}

/** One word would accuse every sound in it. */
const MIN_WORDS = 2;
const MIN_MISS_RATE = 1 / 3;
/** A word missed with nothing written accuses all its sounds, so a sound must do this much worse than the others. */
const MIN_EXCESS = 0.15;

/** The graphemes that were misspelled, or all of them when nothing was written. */
function faultyGraphemes(graphemes: readonly Grapheme[], { word, isKnown, written }: WordTry): Grapheme[] {
  if (isKnown) return [];
  if (!written) return [...graphemes];
  const owners = graphemes.flatMap((grapheme) => [...spellingKey(grapheme.letters)].map(() => grapheme));
  let place = 0;
  return compareSpelling(spellingKey(written), spellingKey(word)).flatMap(({ expected, isRight }) => {
    // A letter too many belongs to no grapheme: it may be the article, or a silent ending.
    const owner = expected ? owners[place++] : undefined;
    return owner && !isRight ? [owner] : [];
  });
}

const hasSound = (graphemes: readonly Grapheme[], id: string): boolean =>
  graphemes.some(({ sounds }) => sounds.includes(id));

/** The sounds that go wrong more often than the others, the worst first. Words that are not ours are left out. */
export async function troublesomeSounds(read: ReadWordFile, tries: readonly WordTry[]): Promise<Trouble[]> {
  const known = await loadGraphemes(read, CURATED_LEVELS);
  const judged = tries.flatMap((each) => {
    const graphemes = known.get(spellingKey(each.word));
    return graphemes ? { word: each.word, graphemes, faulty: faultyGraphemes(graphemes, each) } : [];
  });
  const all = SOUNDS.map(({ id }): Trouble => {
    const missed = judged.filter(({ faulty }) => hasSound(faulty, id));
    const tried = judged.filter(({ graphemes }) => hasSound(graphemes, id)).length;
    return { sound: id, missed: missed.length, tried, words: [...new Set(missed.map(({ word }) => word))] };
  });
  const total = (field: "missed" | "tried"): number => all.reduce((sum, each) => sum + each[field], 0);
  const threshold = Math.max(MIN_MISS_RATE, total("missed") / total("tried") + MIN_EXCESS);
  return all
    .filter(({ missed, tried, words }) => words.length >= MIN_WORDS && missed / tried >= threshold)
    .sort((one, other) => other.missed / other.tried - one.missed / one.tried || other.missed - one.missed);
}
