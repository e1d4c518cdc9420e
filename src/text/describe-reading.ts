import type { Language } from "../core/language.js";
import type { Alternative } from "../lists/alternatives.js";
import type { Grid } from "../lists/grids.js";
import type { Skipped } from "../lists/sort-out.js";
import { LIST_TEXT } from "./lists.js";

const MAX_NAMED_COLUMNS = 20;

/** « colonne 2 (Indice) ». */
export function columnName(index: number, name: string | undefined, language: Language): string {
  return LIST_TEXT[language].column(index + 1) + (name ? ` (${name})` : "");
}

export function unusedColumns(grids: readonly Grid[], language: Language): string | undefined {
  const all = grids.flatMap(({ names, unused }) =>
    unused.map((index) => columnName(index, names[index], language)),
  );
  const shown = [...new Set(all)].slice(0, MAX_NAMED_COLUMNS).join(", ");
  return shown ? LIST_TEXT[language].unused(shown + (all.length > MAX_NAMED_COLUMNS ? "…" : "")) : undefined;
}

export function describeSkipped({ line, text, reason, doubt, clue }: Skipped, language: Language): string {
  const lists = LIST_TEXT[language];
  const row = lists.skippedLine(line, text, doubt ? lists.doubt[doubt] : lists.skipReason[reason]);
  return clue ? lists.withClue(row, clue) : row;
}

/** The column or the layout that a way of reading stands for. */
export function describeAlternative({ column, choices }: Alternative, language: Language): string {
  const text = LIST_TEXT[language];
  return column ? column.name || text.column(column.index + 1) : text.layout[choices.layout ?? "rows"];
}
