import type { JSX } from "preact";
import type { Reported } from "../../lists/sort-out.js";
import type { Reading } from "../../lists/understand.js";
import { describeSkipped, unusedColumns } from "../../text/describe-reading.js";
import { LIST_TEXT } from "../../text/lists.js";
import { READING_TEXT } from "../../text/page-reading.js";
import { usePage, useText } from "../context.js";
import { useRows } from "./use-rows.js";
import "./reading.css";

const FEW_ROWS = 5;

/** How many rows were left out. A heading that was understood is not one of them. */
export function countSkipped({ skipped }: Reading): number {
  return skipped.filter(({ reason }) => reason !== "heading").length;
}

/** All that a file holds besides its entries: unused columns, rows left out, notes and headings. */
export function SkippedRows({ reading }: { reading: Reading }): JSX.Element {
  const { language } = usePage();
  const lists = useText(LIST_TEXT);
  const text = useText(READING_TEXT);
  const skipped = reading.skipped.filter(({ reason }) => reason !== "heading");
  const headings = reading.skipped.filter(({ reason }) => reason === "heading");
  const unused = unusedColumns(reading.grids, language);
  return (
    <>
      {unused && <p>{unused}</p>}
      <FoldedRows
        title={lists.skippedCount(skipped.length)}
        rows={skipped}
        isOpen={skipped.length <= FEW_ROWS}
        describe={(row) => describeSkipped(row, language)}
      />
      <FoldedRows title={text.notes} rows={reading.annotated} describe={(row) => row.text} />
      <FoldedRows title={text.headings} rows={headings} describe={(row) => row.text} />
    </>
  );
}

interface FoldedProps<Item> {
  readonly title: string;
  readonly rows: readonly Item[];
  readonly isOpen?: boolean;
  readonly describe: (row: Item) => string;
}

function FoldedRows<Item extends Reported>({
  title,
  rows,
  isOpen,
  describe,
}: FoldedProps<Item>): JSX.Element | null {
  const [shown, more] = useRows(rows);
  if (rows.length === 0) return null;
  return (
    <details class="reported" open={isOpen}>
      <summary>{title}</summary>
      <ul>
        {[...shown.entries()].map(([place, row]) => (
          <li key={place}>
            {row.tab && `${row.tab} · `}
            {describe(row)}
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}
