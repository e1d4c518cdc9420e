import { newMemo } from "../strategy/memo.js";
import { plain } from "./check.js";

const ESCAPE = "\u001B";
/** Moving the cursor to another line, or clearing the screen, parts two pieces of text as a line break does. */
const BREAK = new RegExp(`\\r*\\n|\\r|\\f|${ESCAPE}c|${ESCAPE}\\[[\\d;]*[HfEF]`);
const CONTROL = new RegExp(`${ESCAPE}(\\[[0-?]*[ -/]*[@-~]|[()].|[=>78])|[^\\P{C}\\t]|\\uFE0F`, "gu");

const WIN = /gagn|felicit|victoire|bravo|bien joue|reussi|(avez|as) (trouve|devine)|\bwon\b|\bwin\b|congrat/;
const LOSS =
  /perdu|defaite|dommage|echou|game over|(etes|es) (pendu|mort)|(pas|non) (gagne|trouve|reussi|devine)|\blos[et]\b/;
const WORD_CUES = [
  /(?:\bmot|solution|reponse|\bword)\b[a-z' ]{0,20}(?:etait|was|:)/,
  /fallait (?:trouver|deviner)/,
  // Not « C'était serré ! »
  /c.etait(?= ?(?:bien ?)?[:«"])/,
];
const ANNOUNCEMENT = new RegExp(
  `(?:${WORD_CUES.map(({ source }) => source).join("|")})(?: bien| donc)?[^\\p{L}\\d_]*` +
    `((?:\\p{L} )+\\p{L}|\\p{L}[\\p{L}-]+)(?:[^\\p{L}\\d_]*$| ?[.!,»"] )`,
  "u",
);

// A game is read again after each of its turns, and programs say the same things over and over.
const knownLines = newMemo<readonly string[]>(500);
const knownWordings = newMemo<string>(5000);

export type Ending = "won" | "lost";

export function colouredLinesOf(text: string): string[] {
  return text.normalize("NFC").split(BREAK);
}

/** The lines as a player sees them, without colours or other codes. */
export function linesOf(text: string): readonly string[] {
  return knownLines(text, () => colouredLinesOf(text).map((line) => line.replace(CONTROL, "").trimEnd()));
}

/** The words of a line, without what changes from turn to turn: numbers, single letters, plurals. */
export function wordingOf(line: string): string {
  return knownWordings(line, () => {
    const words = plain(line).match(/(?<![\p{L}_*])\p{L}{2,}(?![\p{L}_*])/gu) ?? [];
    return words.map((word) => word.replace(/(?<=..)s$/, "")).join(" ");
  });
}

export function lastLineOf(text: string): string {
  return linesOf(text).findLast((line) => line !== "") ?? "";
}

/** Equal for two screens that end on the same question. */
export function promptOf(text: string): string {
  const line = lastLineOf(text);
  return wordingOf(line) + (/[:?>]$/.exec(line)?.[0] ?? "");
}

/** Undefined when the lines say neither, or both, as a table of scores does. */
export function endingOf(lines: readonly string[]): Ending | undefined {
  const text = plain(lines.join("\n"));
  const isLost = LOSS.test(text);
  const isWon = WIN.test(text.replace(new RegExp(LOSS, "g"), ""));
  if (isLost === isWon) return undefined;
  return isWon ? "won" : "lost";
}

/** The word in a line such as « Perdu ! Le mot était BONJOUR. », in lower case and without accents. */
export function announcedWord(lines: readonly string[]): string | undefined {
  const words = lines.map((line) => ANNOUNCEMENT.exec(plain(line))?.[1]);
  return words.findLast(Boolean)?.replaceAll(" ", "");
}

export const ASKS_LETTER = /lettre|letter|caractere|guess|proposition/;
export const ASKS_AGAIN =
  /rejou|recommenc|(nouvelle|autre) (partie|manche)|again|encore|continuer|quitter|menu/;

/** What to type at a question that is not part of the game, such as a name or « Appuyez sur Entrée ». */
export function smallTalk(text: string, isOpening: boolean): string | undefined {
  const question = plain(lastLineOf(text));
  if (/(appu|press|tape).*(entree|enter|touche)/.test(question) && !ASKS_LETTER.test(question)) {
    return isOpening || /continue/.test(question) ? "" : undefined;
  }
  if (!isOpening || ASKS_LETTER.test(question)) return undefined;
  if (/\b(pre)?nom\b|pseudo|name|appel/.test(question)) return "Camille";
  if (/\bo(ui)? ?\/ ?n/.test(question)) return question.includes("oui") ? "oui" : "o";
  if (/\by(es)? ?\/ ?n/.test(question)) return "y";
  if (/mot (secret|a (faire )?deviner)[^_*.-]*$|(entre|saisi|choisi).* un mot/.test(question))
    return "bonjour";
  return /^\W*1\W.*\p{L}/mu.test(linesOf(text).join("\n")) ? "1" : undefined;
}
