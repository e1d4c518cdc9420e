import type { Language } from "../core/language.js";
import type { Lesson } from "../core/lesson.js";
import { keyboard } from "../core/letters.js";
import { hash, shuffledIndex } from "../core/random.js";
import type { Rules } from "../core/rules.js";
import type { Entry } from "../core/word.js";
import { builtInDeck, type Deck, listDeck } from "../words/deck.js";
import type { ReadWordFile } from "../words/files.js";
import type { Selection } from "../words/selection.js";
import { type Mode, newRound, type Round } from "./round.js";
import type { OpenThinker } from "./subject.js";

interface Deal {
  readonly seed: string;
  /** How many words this dealer has dealt before. */
  readonly place: number;
  /** The words of a lesson to play again, when not all of them. */
  readonly only?: readonly string[];
}

/** Where a session's games come from. Each way to play is one dealer. */
export interface Dealer {
  /** Names the words, so that a session keeps its place in each set of them. */
  readonly id: string;
  /** For words played once each, how many there are. */
  readonly total?: number;
  /** The user's own words, which the coach and God then reason about. */
  readonly words?: readonly string[];
  deal(deal: Deal): Promise<Round>;
}

async function dealFrom(
  deck: Deck,
  { seed, place }: Deal,
  rules: Rules,
  setting: Pick<Round, "language" | "selection">,
): Promise<Round> {
  const entry = await deck.draw(shuffledIndex(seed, deck.size, place));
  return newRound(rules, { ...setting, mode: "classic", entry, keys: deck.keys(rules.accents) });
}

export function builtInDealer(read: ReadWordFile, selection: Selection, rules: Rules): Dealer {
  const { language, level, theme, length } = selection;
  return {
    id: [language, level, theme, length].join("/"),
    async deal(deal: Deal): Promise<Round> {
      const deck = await builtInDeck(read, selection);
      // A theme remembered from an earlier release may be gone.
      if (deck.size === 0) return builtInDealer(read, { language, level }, rules).deal(deal);
      return dealFrom(deck, deal, rules, { language, selection });
    },
  };
}

/** An endless series over a user's list. */
export function listDealer(entries: readonly Entry[], language: Language, rules: Rules): Dealer {
  const deck = listDeck(entries);
  return {
    id: "list",
    words: entries.map(({ word }) => word),
    deal: (deal) => dealFrom(deck, deal, rules, { language }),
  };
}

/** One word that somebody chose. The coach knows nothing of it but its language. */
export function wordDealer(entry: Entry, language: Language, rules: Rules, mode: Mode = "classic"): Dealer {
  return {
    id: "word",
    deal: async () => newRound(rules, { mode, language, entry, keys: keyboard([entry.word], rules.accents) }),
  };
}

export function lessonDealer({ entries, language, options, duel }: Lesson): Dealer {
  const words = entries.map(({ word }) => word);
  const rules = { lives: options.lives, accents: options.accents };
  return {
    // Only what would invalidate a saved place: correcting a clue or changing the drawing keeps it.
    id: hash(
      [...words, options.shuffled, options.cluesShown, options.lives, options.accents].join("\n"),
    ).toString(36),
    total: entries.length,
    // Reasoning about a list of one word would simply give it away.
    words: words.length > 1 ? words : undefined,
    async deal({ seed, place, only }: Deal): Promise<Round> {
      const wanted = only ? entries.filter(({ word }) => only.includes(word)) : entries;
      const index = options.shuffled ? shuffledIndex(seed, wanted.length, place) : place % wanted.length;
      return newRound(rules, {
        mode: duel ? "duel" : "list",
        language,
        entry: wanted[index] as Entry,
        keys: keyboard(words, rules.accents),
        clueShown: options.cluesShown && wanted[index]?.clue !== undefined,
      });
    },
  };
}

/** God plays with `words` when given, or else with the selection. */
export function godDealer(
  think: OpenThinker,
  selection: Selection,
  rules: Rules,
  words?: readonly string[],
): Dealer {
  return {
    id: "god",
    words,
    async deal(deal: Deal): Promise<Round> {
      const seed = `${deal.seed}/${deal.place}`;
      const thinker = await think({ pool: words ? { words } : { selection }, accents: rules.accents });
      const { word, unbeatable, keys } = await thinker.openAsGod({
        seed,
        lives: rules.lives,
        length: selection.length,
      });
      return newRound(rules, {
        mode: "god",
        language: selection.language,
        entry: { word },
        keys,
        selection: words ? undefined : selection,
        god: { seed, unbeatable },
      });
    },
  };
}
