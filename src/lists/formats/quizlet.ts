import { shareOf } from "../sample.js";
import type { Block } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { countOf } from "./lines.js";

/** After a semicolon of punctuation comes a space, and no new term. */
const CARD = /[^;]+(?:; (?![^;\n]*(?:\t| [-:] ))[^;]+){0,20}/g;
/** What Quizlet offers between a term and its definition, the surest first. */
const BETWEEN_SIDES = [/\t/, / [-:] /, /,(?! )/];

/** Quizlet can end each card with a semicolon: `chat,cat;chien,dog`. Its other exports are ordinary tables. */
export function readQuizlet(text: string, lines: readonly string[]): Block | undefined {
  const sample = (lines.join("\n").match(CARD) ?? []).map((card) => card.trim());
  const between = BETWEEN_SIDES.find((sign) => {
    // A term is on one line. In a table, what follows a semicolon runs into the next row.
    const isCard = (card: string): boolean => {
      const [term = "", ...rest] = card.split(sign);
      return !term.includes("\n") && (rest.length === 1 || (rest.length > 1 && lines.length === 1));
    };
    return sample.length > 1 && shareOf(sample, isCard) >= 0.8;
  });
  if (!between) return undefined;
  const collector = new RowCollector();
  let line = 1;
  for (const [card] of text.matchAll(CARD)) {
    const { 0: sign = "", index = card.length } = between.exec(card) ?? {};
    collector.add(line, [card.slice(0, index), card.slice(index + sign.length)]);
    line += countOf("\n", card);
  }
  return { ...collector.take(), names: [], wordFirst: true };
}
