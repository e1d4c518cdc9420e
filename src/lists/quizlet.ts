import { nameColumns } from "./layout.js";
import { RowCollector } from "./limits.js";
import { linesOf } from "./lines.js";
import { shareOf } from "./sample.js";
import type { Sheet } from "./sheet.js";

const CARD = /[^;]+/g;
const BETWEEN_SIDES = /\t|,(?! )| [-:] /;

/** Quizlet can export every card on one line: `chat,cat;chien,dog`. Its other exports are ordinary tables. */
export function isQuizletLine([line = "", other]: readonly string[]): boolean {
  const cards = line.match(CARD) ?? [];
  return other === undefined && cards.length > 1 && shareOf(cards, (card) => BETWEEN_SIDES.test(card)) > 0.8;
}

export function readQuizletLine(text: string): Sheet {
  const collector = new RowCollector();
  for (const [line, content] of linesOf(text)) {
    for (const [card] of content.matchAll(CARD)) {
      const between = BETWEEN_SIDES.exec(card);
      const back = between && card.slice(between.index + between[0].length);
      collector.add(line, [card.slice(0, between?.index), back ?? ""]);
    }
  }
  const rows = collector.take();
  return { columns: nameColumns([], rows), rows, wordFirst: true };
}
