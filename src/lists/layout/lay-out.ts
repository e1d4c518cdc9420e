import { RowCollector } from "../limits.js";
import type { Layout, Sheet, Table } from "../sheet.js";
import { unstackBlocks } from "./blocks.js";
import { dropSpareTickBoxes, setTotalAside } from "./clutter.js";
import { takeHeadings } from "./headings.js";
import { joinContinuedLines, pairLines } from "./join.js";
import { spreadGroupRows, spreadWords } from "./spread.js";
import { type HeaderChoice, takeHeader } from "./take-header.js";

/** What the user has settled. The rest is found from the rows. */
export interface LayoutChoices {
  readonly layout?: Layout;
  readonly header?: HeaderChoice;
  /** Set when the user refers to the file's own columns, which must then stay where they are. */
  readonly keepsColumns?: boolean;
}

type Step = (table: Table) => Table;

/** From a file's rows to one entry a row. Each step leaves a table alone unless it recognises its own case. */
export function layOut(table: Table, { layout, header, keepsColumns }: LayoutChoices): Sheet {
  if (table.columns) return { ...toSheet(table), isStructured: true };
  const unlessKept = (step: Step): Step[] => (keepsColumns && !layout ? [] : [step]);
  const steps: Step[] = [
    dropSpareTickBoxes,
    setTotalAside,
    ...(header === undefined || layout === "columns" ? unlessKept(unstackBlocks) : []),
    (draft) => takeHeader(draft, header),
    ...unlessKept(spreadGroupRows),
    spreadWords,
    takeHeadings,
    joinContinuedLines,
    pairLines,
  ];
  return toSheet(steps.reduce((draft, step) => step(draft), layout ? { ...table, layout } : table));
}

/** Gives every column a name, if only `""`, and puts the groups that the steps found in a last column. */
function toSheet(table: Table): Sheet {
  const { rows, columns: names = [], layout = "rows" } = table;
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), names.length);
  const columns = Array.from({ length: width }, (_, column) => names[column] ?? "");
  if (!rows.some((row) => row.group)) return { ...table, columns, layout };
  const collector = new RowCollector();
  for (const { line, cells, group } of rows)
    collector.add(line, [...columns.map((_, column) => cells[column]), group]);
  return { ...table, columns: [...columns, ""], rows: collector.take(), layout, sectionColumn: width };
}
