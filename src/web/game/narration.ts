import type { Language } from "../../core/language.js";
import { withArticle } from "../../core/word.js";
import type { RoundView } from "../../session/round.js";
import { describeEnd, describeHint, describeWord, spellOut } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { spelledInCapitals } from "../../text/grammar.js";
import { PAGE_TEXT } from "../../text/page.js";

/** The game as a screen reader should say it: the lives and the word so far, or how it ended. */
export function narrate(view: RoundView, language: Language): string {
  const game = GAME_TEXT[language];
  const { status, lives, misses, pattern, article, found, total, word = "" } = view;
  if (status === "playing") {
    const left = lives === null ? game.misses(misses) : PAGE_TEXT[language].lives(lives);
    return `${left}. ${withArticle(article, spellOut(pattern, language))}. ${game.progress(found, total)}.`;
  }
  const verdict =
    status === "won"
      ? `${game.victory} ${game.wordWas(spelledInCapitals(word))}`
      : describeEnd(view, language);
  return `${verdict} ${describeWord(view, language) ?? ""}`.trim();
}

export function narrateHint({ hint, status }: RoundView, language: Language): string | undefined {
  return hint && status === "playing" ? describeHint(hint, language).join(". ") : undefined;
}

export function narrateTried({ tried, missedWords }: RoundView, language: Language): string {
  const game = GAME_TEXT[language];
  return `${game.labelled(game.tried, [...tried, ...missedWords].join(", ") || game.none)}.`;
}
