import { RowCollector } from "../limits.js";
import { shareOf } from "../sample.js";
import type { Table } from "../sheet.js";
import { countOf } from "./lines.js";

const PIECE = /[^;]+/g;
/** What Quizlet offers between a term and its definition, the surest first. */
const BETWEEN_SIDES = [/\t/, / [-:] /, /,(?! )/];
/** The other pieces are what follows a semicolon inside a definition. */
const CARD_SHARE = 0.6;

/**
 * Quizlet can end each card with a semicolon rather than a new line: `chat,cat;chien,dog`.
 * Gives what stands between the sides of such cards. Its other exports are ordinary tables.
 */
export function quizletSeparator(lines: readonly string[]): RegExp | undefined {
  const pieces = lines.join("\n").match(PIECE) ?? [];
  return BETWEEN_SIDES.find((between) => {
    const cards = pieces.filter((piece) => between.test(piece));
    // A term is on one line. In a table, what follows a semicolon runs into the next row.
    const isCard = (card: string): boolean => {
      const [term = "", ...rest] = card.trim().split(between);
      return !term.includes("\n") && (lines.length === 1 || rest.length === 1);
    };
    const isFrequent = shareOf(pieces, (piece) => between.test(piece)) >= CARD_SHARE;
    return cards.length > 1 && isFrequent && cards.every(isCard);
  });
}

export function readQuizlet(text: string, betweenSides: RegExp): Table {
  const collector = new RowCollector();
  let card = { line: 1, term: "", definition: "" };
  let line = 1;
  for (const [piece] of text.matchAll(PIECE)) {
    const between = betweenSides.exec(piece);
    // After a semicolon of punctuation comes a space; after one that ends a card, a term.
    const isContinued = !between && card.term !== "" && /^ +\S/.test(piece);
    if (isContinued) card.definition += `;${piece}`;
    else {
      collector.add(card.line, [card.term, card.definition]);
      const definition = between ? piece.slice(between.index + between[0].length) : "";
      card = { line, term: piece.slice(0, between?.index), definition };
    }
    line += countOf("\n", piece);
  }
  collector.add(card.line, [card.term, card.definition]);
  return { columns: [], rows: collector.take(), wordFirst: true };
}
