import type { WordLanguage } from "../core/language.js";
import { FREE_HELP, type Help } from "../core/lesson.js";
import { shuffledIndex } from "../core/random.js";
import type { Entry } from "../core/word.js";
import type { Deal, Mode, Standing } from "../session/mode.js";
import type { Attempt } from "../storage/attempt.js";
import { newRound, type Round, type RoundRules } from "../storage/round.js";
import { builtInDeck, type Deck, listDeck } from "../words/deck.js";
import type { ReadWordFile } from "../words/files.js";
import type { WordEntry } from "../words/levels.js";
import type { Selection } from "../words/selection.js";

/** The classic game: word after word, a point for each, until the first loss. */

export function seriesStanding({ series }: Attempt): Standing {
  return { next: "game", score: series.score, isOver: series.over };
}

/** A word to write must be pointed at. The first words are for those who hardly read, so their picture needs no asking. */
function help({ selection, board }: Round): Help {
  if (board.writing) return { ...FREE_HELP, picture: "given", clue: "given" };
  return selection?.level === "first" ? { ...FREE_HELP, picture: "given" } : FREE_HELP;
}

const CLASSIC = { slot: "classic", help, standing: seriesStanding };

/** Picks the word for the round with this id, or leaves that to the deck's own order. */
type Choose = (roundId: string) => Promise<WordEntry | undefined>;

async function dealFrom(
  deck: Deck,
  { id, attempt, place }: Deal,
  rules: RoundRules,
  setting: Pick<Round, "language" | "selection">,
  choose?: Choose,
): Promise<Round> {
  const entry =
    (await choose?.(id)) ?? (await deck.draw(shuffledIndex(attempt.series.seed, deck.size, place)));
  return newRound(rules, { ...setting, id, mode: "classic", entry, keys: deck.keys(rules.accents) });
}

export function classicMode(
  read: ReadWordFile,
  selection: Selection,
  rules: RoundRules,
  choose?: Choose,
): Mode {
  const { language, level, theme, length } = selection;
  return {
    ...CLASSIC,
    deck: [language, level, theme, length].join("/"),
    hidesReview: level === "first" || level === "easy",
    async deal(deal: Deal): Promise<Round | undefined> {
      const deck = await builtInDeck(read, selection);
      // A theme remembered from an earlier release may be gone.
      if (deck.size === 0) return classicMode(read, { language, level }, rules).deal(deal);
      return dealFrom(deck, deal, rules, { language, selection }, choose);
    },
  };
}

/** The same game over a user's list. */
export function listMode(entries: readonly Entry[], language: WordLanguage, rules: RoundRules): Mode {
  const deck = listDeck(entries, language);
  return {
    ...CLASSIC,
    deck: "list",
    words: entries.map(({ word }) => word),
    deal: (deal) => dealFrom(deck, deal, rules, { language }),
  };
}

/** One given word, once or as a series. Its review knows nothing of it but its language. */
export function wordMode(entry: Entry, language: WordLanguage, rules: RoundRules, isSeries: boolean): Mode {
  return {
    ...listMode([entry], language, rules),
    words: undefined,
    ...(!isSeries && { standing: () => ({}) }),
  };
}
