import type { WordLanguage } from "../core/language.js";
import { FREE_HELP } from "../core/lesson.js";
import { keyboard } from "../core/letters.js";
import type { Rules } from "../core/rules.js";
import type { Entry } from "../core/word.js";
import type { Mode } from "../session/mode.js";
import { newRound } from "../storage/round.js";

/** Two players on one device. There is nothing to deal until one of them has typed a `secret`. */
export function duelMode(language: WordLanguage, rules: Rules, secret?: Entry): Mode {
  return {
    slot: "duel",
    deck: "word",
    help: () => FREE_HELP,
    standing: () => ({ next: "game" }),
    deal: async ({ id }) =>
      secret &&
      newRound(rules, {
        id,
        mode: "duel",
        language,
        entry: secret,
        keys: keyboard([secret.word], rules.accents, language),
      }),
  };
}
