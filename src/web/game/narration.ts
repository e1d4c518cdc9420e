import type { View } from "../../core/board.js";
import type { Language } from "../../core/language.js";
import type { Session } from "../../session/session.js";
import type { RoundView } from "../../session/view.js";
import {
  describeEnd,
  describeHint,
  describeLoss,
  describeTranslation,
  describeWord,
  spellOut,
} from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { spelledInCapitals } from "../../text/grammar.js";
import { PAGE_TEXT } from "../../text/page.js";

/** The game in sentences, for screen readers. */

type Sentences = (string | undefined)[];

/** With a pause after the article, or « un blanc » would sound like a count of blanks. */
export function narratePattern(
  { article, pattern }: Pick<RoundView, "article" | "pattern">,
  language: Language,
): string {
  return [article, spellOut(pattern, language)].filter(Boolean).join(", ");
}

/** The lives and the word so far. */
export function narrateBoard(view: View & { article?: string }, language: Language): string {
  const game = GAME_TEXT[language];
  const { lives, misses, found, total } = view;
  const left = lives === null ? game.misses(misses) : PAGE_TEXT[language].lives(lives);
  return `${left}. ${narratePattern(view, language)}. ${game.progress(found, total)}.`;
}

/** The board, or how the game ended and what that makes the score. */
export function narrate({ view, standing }: Session, language: Language): Sentences {
  const { score, progress, isOver } = standing;
  if (!view) return [];
  if (view.mustWrite) return [`${PAGE_TEXT[language][view.asksArticle ? "writeWithArticle" : "writeWord"]}.`];
  if (view.status === "playing") return [narrateBoard(view, language)];
  const game = GAME_TEXT[language];
  const victory = `${game.victory} ${game.wordWas(spelledInCapitals(view.word ?? ""))}`;
  return [
    view.status === "won" ? victory : describeEnd(view, language),
    describeWord(view, language),
    describeTranslation(view, language),
    view.status === "lost" ? describeLoss(view, language) : undefined,
    score ? `${game.score(score)}.` : undefined,
    progress && isOver ? `${game.lessonResult(progress.found.length, progress.total)}.` : undefined,
  ];
}

/** What stands around a game in progress: the place in a lesson, God's proof, the clue. */
export function narrateSetting({ view, standing: { progress } }: Session, language: Language): Sentences {
  if (view?.status !== "playing") return [];
  return [
    progress && `${GAME_TEXT[language].place(progress.place, progress.total)}.`,
    view.unbeatable ? GAME_TEXT[language].unbeatable : undefined,
    narrateHint(view, language),
    view.nudge && PAGE_TEXT[language].nudged(view.nudge),
  ];
}

export function narrateHint(view: RoundView, language: Language): string | undefined {
  const { hint } = view;
  if (!hint) return undefined;
  const hasWords = hint.clue || hint.theme || hint.partOfSpeech;
  const told =
    hint.picture && !hasWords ? [`${PAGE_TEXT[language].wordPicture}.`] : describeHint(hint, language);
  return [...told, describeTranslation(view, language)].filter(Boolean).join(". ");
}

export function narrateTried({ tried, missedWords }: View, language: Language): string {
  const game = GAME_TEXT[language];
  return `${game.labelled(game.tried, [...tried, ...missedWords].join(", ") || game.none)}.`;
}
