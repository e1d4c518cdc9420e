import type { Block, FileRow } from "../sheet.js";
import { RowCollector } from "./collector.js";

/** A cell merged with those below it. */
export interface Merge {
  readonly column: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

export const HIDDEN_ROW: Pick<FileRow, "aside"> = { aside: "hidden" };

/** A week written once in a merged cell belongs to every row beside it. */
export function fillMerges({ rows }: Block, merges: readonly Merge[]): Block {
  const waiting = [...merges].sort((first, second) => second.firstLine - first.firstLine);
  const open = new Map<number, { text: string; lastLine: number }>();
  const collector = new RowCollector();
  for (const { line, cells, aside } of merges.length > 0 ? rows : []) {
    for (let next = waiting.at(-1); next && next.firstLine <= line; next = waiting.at(-1)) {
      waiting.pop();
      const text = cells[next.column];
      if (text && next.firstLine === line) open.set(next.column, { text, lastLine: next.lastLine });
    }
    const filled = [...cells];
    for (const [column, { text, lastLine }] of open) {
      if (line <= lastLine) filled[column] = text;
      else open.delete(column);
    }
    collector.add(line, filled, aside && HIDDEN_ROW);
  }
  return merges.length > 0 ? collector.take() : { rows };
}
