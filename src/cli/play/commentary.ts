import type { Language } from "../../core/language.js";
import type { Session } from "../../session/session.js";
import type { RoundView } from "../../session/view.js";
import { describeDaily } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";

/** What the terminal says about one mode, beyond what it says about any game. */
export interface Commentary {
  readonly title?: string;
  /** In place of the welcome. */
  introduction?(view: RoundView): string[];
  /** Why there is never a clue. */
  readonly noClue?: string;
  /** Follows the verdict. */
  epilogue?(session: Session, view: RoundView): Promise<string[]>;
}

export function godCommentary(language: Language): Commentary {
  const text = STRATEGY_TEXT[language];
  const game = GAME_TEXT[language];
  return {
    title: text.god,
    noClue: text.godGivesNoClue,
    introduction: ({ status, unbeatable }) =>
      status === "playing" ? [text.godRule, unbeatable ? game.unbeatable : text.noProof] : [text.godRule],
    async epilogue(session: Session, { turns }: RoundView): Promise<string[]> {
      const confession = await session.confess();
      if (!confession) return [];
      const [atStart = 0, ...later] = confession.remaining;
      const steps = turns.map(({ guess }, index) => `${guess}\u00a0→\u00a0${text.number(later[index] ?? 0)}`);
      return [
        game.labelled(text.confession, `${[text.words(atStart), ...steps].join(", ")}.`),
        text.alternatives(confession.alternatives),
      ];
    },
  };
}

export function dailyCommentary(language: Language): Commentary {
  const text = GAME_TEXT[language];
  return {
    title: text.daily,
    epilogue: async (session, view) => [
      ...describeDaily(view, language).split("\n"),
      session.standing.next ? text.dailyWaits : text.dailyDone,
    ],
  };
}
