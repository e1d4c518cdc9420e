import * as v from "valibot";
import { viewBoard } from "../core/board.js";
import { FREE_HELP, type Help } from "../core/lesson.js";
import type { Rules } from "../core/rules.js";
import type { Deal, Mode } from "../session/mode.js";
import type { OpenThinker, Thinker } from "../session/subject.js";
import { newRound, type Round } from "../storage/round.js";
import type { Confession } from "../strategy/god.js";
import type { ReadWordFile } from "../words/files.js";
import { lookUp } from "../words/look-up.js";
import type { Selection } from "../words/selection.js";
import { seriesStanding } from "./classic.js";

/** God has no word until the end, and so no clue. */
const HELP: Help = { ...FREE_HELP, picture: "never", clue: "never" };

/** What a round remembers: the seed of God's choices, and whether he has a proof that he wins. */
const STATE = v.fallback(v.object({ seed: v.string(), unbeatable: v.boolean() }), {
  seed: "",
  unbeatable: false,
});

function stateOf({ state }: Round): v.InferOutput<typeof STATE> {
  return v.parse(STATE, state);
}

/** Against a host that cheats, with `words` when given, or else with the selection. */
export function godMode(
  read: ReadWordFile,
  think: OpenThinker,
  selection: Selection,
  rules: Rules,
  words?: readonly string[],
): Mode {
  /** A saved round keeps the words that it was dealt from, whatever has been chosen since. */
  function thinkerOf(chosen: Selection = selection, { accents }: Rules = rules): Promise<Thinker> {
    return think({ pool: words ? { words } : { selection: chosen }, accents });
  }

  async function deal({ id, attempt, place }: Deal): Promise<Round> {
    const seed = `${attempt.series.seed}/${place}`;
    const thinker = await thinkerOf();
    const { word, unbeatable, keys } = await thinker.openAsGod({
      seed,
      lives: rules.lives,
      length: selection.length,
      language: selection.language,
    });
    return newRound(rules, {
      id,
      mode: "god",
      language: selection.language,
      entry: { word },
      keys,
      selection: words ? undefined : selection,
      state: { seed, unbeatable },
    });
  }

  async function swapWord(round: Round, guess: string): Promise<Round> {
    const { board } = round;
    const { seed } = stateOf(round);
    const alibi = await (await thinkerOf(round.selection, board.rules)).answerAsGod(seed, board, guess);
    const entry = alibi ? { word: alibi.word } : round.entry;
    return { ...round, entry, state: { seed, unbeatable: alibi?.unbeatable ?? false } };
  }

  /** The word that God ends on is often a rare one, so it comes with its meaning where we know it. */
  async function explainWord(round: Round): Promise<Round> {
    if (!round.selection) return round;
    const { word } = round.entry;
    // A clue that fails to download must not hold back the verdict.
    const entry = (await lookUp(read, round.language, [word]).catch(() => undefined))?.get(word);
    return entry?.word === word ? { ...round, entry } : round;
  }

  async function askSolver(round: Round): Promise<string | undefined> {
    const thinker = await thinkerOf(round.selection, round.board.rules);
    return (await thinker.suggest(viewBoard(round.board)))?.letter;
  }

  async function confess(round: Round): Promise<Confession | undefined> {
    return (await thinkerOf(round.selection, round.board.rules)).confess(stateOf(round).seed, round.board);
  }

  return {
    slot: "god",
    deck: "god",
    words,
    deal,
    help: () => HELP,
    standing: seriesStanding,
    remarks: (round) => ({ unbeatable: stateOf(round).unbeatable }),
    beforeGuess: swapWord,
    conclude: explainWord,
    nudge: askSolver,
    confess,
  };
}
