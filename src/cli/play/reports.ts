import { compareSpelling } from "../../core/compare-spelling.js";
import { describeHint, describeTranslation, describeWord } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { table } from "../output.js";
import type { Play } from "./start.js";

/** Lines that the live board and the plain game both show. */

export function introductionLines({ commentary, view }: Play): string[] {
  return commentary.introduction?.(view()) ?? [];
}

export function hintLines({ view, language }: Play): string[] {
  const { hint } = view();
  if (!hint) return [];
  const { picture, ...words } = hint;
  const pictureLine = picture && GAME_TEXT[language].labelled(TERMINAL_TEXT[language].picture, picture);
  const wordLines = "clue" in words ? describeHint(words, language) : [];
  return [...wordLines, pictureLine, describeTranslation(view(), language)].filter(
    (line) => line !== undefined,
  );
}

/** Why asking for the clue has shown none. */
export function noClueLine({ commentary, language }: Play): string {
  return commentary.noClue ?? GAME_TEXT[language].noClue;
}

export function nudgeLine({ view, language }: Play): string {
  const { nudge } = view();
  return nudge ? STRATEGY_TEXT[language].nudged(nudge) : TERMINAL_TEXT[language].noNudge;
}

export function writeLine({ view, language }: Play): string {
  const text = TERMINAL_TEXT[language];
  return view().asksArticle ? text.writeWithArticle : text.writeTheWord;
}

/** A wrong try above the right spelling, with a caret under each difference. */
function correctionLines({ view, language }: Play): string[] {
  const { written, known, expected } = view();
  if (!written || known || !expected) return [];
  const text = TERMINAL_TEXT[language];
  const columns = compareSpelling(written, expected);
  const labels = [text.yourTry, text.rightSpelling].map((label) => GAME_TEXT[language].labelled(label, ""));
  const rows = [
    columns.map((column) => column.written || "_"),
    columns.map((column) => column.expected || " "),
    columns.map(({ isRight }) => (isRight ? " " : "^")),
  ];
  const width = Math.max(...labels.map(({ length }) => length));
  return rows.map((cells, row) => ((labels[row] ?? "").padEnd(width) + cells.join("")).trimEnd());
}

/** What follows the verdict: the right spelling, the word's meaning, and whatever its mode has to add. */
export async function epilogue(play: Play): Promise<string[]> {
  const { session, view, language, commentary } = play;
  const meaning = [describeWord(view(), language), describeTranslation(view(), language)];
  return [
    ...correctionLines(play),
    ...meaning.filter((line) => line !== undefined),
    ...((await commentary.epilogue?.(session, view())) ?? []),
  ];
}

export async function reviewLines({ session, language }: Play): Promise<string[]> {
  const text = STRATEGY_TEXT[language];
  const rows = (await session.review()).map(({ guess, hit, candidates, chance, best }) => [
    `${guess} (${hit ? text.right : text.wrong})`,
    text.words(candidates),
    chance === null ? "-" : text.percent(chance),
    best ?? "-",
  ]);
  return table([Object.values(text.reviewColumns), ...rows]);
}

/** The score of a series, or what was found and missed of a lesson. */
export function scoreLines({ session, language }: Play): string[] {
  const text = GAME_TEXT[language];
  const { progress, score, sitting } = session.standing;
  if (sitting) return [`${text.wordsKnown(sitting.known, sitting.total)}.`];
  if (!progress) return score === undefined ? [] : [`${text.finalScore(score)}.`];
  const missed =
    progress.missed.length > 0 ? [text.labelled(text.missedWords, progress.missed.join(", "))] : [];
  return [`${text.lessonResult(progress.found.length, progress.total)}.`, ...missed];
}
