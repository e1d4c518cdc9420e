import type { View } from "../core/board.js";
import type { Language } from "../core/language.js";
import { cellsOf } from "../core/letters.js";
import { isWholeWord } from "../core/pattern.js";
import type { Reply } from "../session/moves.js";
import type { Hint, RoundView } from "../session/view.js";
import { withDeterminer } from "../words/determiner.js";
import { GAME_TEXT } from "./game.js";
import { spelledInCapitals } from "./grammar.js";

/** Sentences built from a view, so that the terminal and the page say the same thing. */

export function describeOutcome(outcome: Reply, { total }: View, language: Language): string {
  const text = GAME_TEXT[language];
  const { guess } = outcome;
  switch (outcome.result) {
    case "hit":
      return isWholeWord(guess) ? text.wordHit : text.hit(guess, outcome.revealed);
    case "miss":
      return isWholeWord(guess) ? text.wordMiss(guess) : text.miss(guess);
    case "repeat":
      return text.repeat(guess);
    case "invalid":
      return text.invalid[outcome.reason]([...new Set(cellsOf(guess))], total);
  }
}

/** What came of the try at writing the word. It does not say where the mistake is: the letters are still to find. */
export function describeTry({ written, known }: RoundView, language: Language): string {
  const text = GAME_TEXT[language];
  return known ? text.writtenRight : written ? text.writtenWrong : text.notWritten;
}

/** « En français : chat », for a reader of the other language. Before the end, only where the mode gives it. */
export function describeTranslation(view: RoundView, language: Language): string | undefined {
  const text = GAME_TEXT[language];
  const translation = (view.entry ?? view.hint)?.translation;
  return translation && view.language !== language ? text.labelled(text.translation, translation) : undefined;
}

/** The lives left or, when they are unlimited, the misses so far. */
export function describeLives({ lives, misses }: View, language: Language): string {
  const text = GAME_TEXT[language];
  return lives === null ? text.misses(misses) : text.livesLeft(lives);
}

/** « B, blanc, blanc, O », since screen readers skip or mangle a row of underscores. */
export function spellOut(pattern: string, language: Language): string {
  return cellsOf(pattern)
    .map((cell) => GAME_TEXT[language].spoken[cell] ?? cell)
    .join(", ");
}

/** The theme, then the clue or else the part of speech. */
export function describeHint({ theme, clue, partOfSpeech }: Hint, language: Language): string[] {
  const text = GAME_TEXT[language];
  const help = clue ?? (partOfSpeech && text.partOfSpeech[partOfSpeech]);
  const lines = [theme && text.labelled(text.theme, theme), help && text.labelled(text.clue, help)];
  const given = lines.filter((line): line is string => Boolean(line));
  return given.length > 0 ? given : [text.noClue];
}

/** The word of a finished game with its clue, from which the player learns it. Nothing without a clue. */
export function describeWord({ entry }: RoundView, language: Language): string | undefined {
  return entry?.clue && GAME_TEXT[language].labelled(withDeterminer(entry), entry.clue);
}

/** A kind word after a loss, which says how close it was only when it was close. */
export function describeLoss({ found, total }: View, language: Language): string {
  const text = GAME_TEXT[language];
  const left = total - found;
  return left <= 2 && found > left ? text.nearlyFound(left) : text.nextTime;
}

export function describeEnd(
  { status, misses, word = "", known }: View & Pick<RoundView, "known">,
  language: Language,
): string {
  const text = GAME_TEXT[language];
  if (known) return text.knownAtOnce;
  return status === "won"
    ? text.congratulations(misses)
    : `${text.defeat} ${text.wordWas(spelledInCapitals(word))}`;
}

/** The daily result, to share, with the page's `address` if it has a public one. It holds no letter of the word. */
export function describeDaily(view: RoundView, language: Language, address?: string): string {
  const text = GAME_TEXT[language];
  const verdict = view.status === "won" ? `${text.victory} ${text.misses(view.misses)}` : text.defeat;
  const aids = [view.clueAsked && text.withClue, view.helped && text.withNudge].filter(Boolean);
  const marks = view.turns.map(({ hit }) => (hit ? "✅" : "❌")).join("");
  const lines = [`Pendu · ${text.daily} ${view.day}`, [verdict, ...aids].join(" · "), marks, address];
  return lines.filter(Boolean).join("\n");
}
