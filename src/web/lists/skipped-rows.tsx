import type { JSX } from "preact";
import type { Reading } from "../../lists/understand.js";
import { LIST_TEXT } from "../../text/lists.js";
import { useText } from "../context.js";
import { useRows } from "./use-rows.js";

const FEW_SKIPPED_ROWS = 5;

export function SkippedRows({ skipped }: Pick<Reading, "skipped">): JSX.Element | null {
  const text = useText(LIST_TEXT);
  const [shown, more] = useRows([...skipped.entries()]);
  if (skipped.length === 0) return null;
  return (
    <details open={skipped.length <= FEW_SKIPPED_ROWS}>
      <summary>{text.skippedCount(skipped.length)}</summary>
      <ul>
        {shown.map(([index, row]) => (
          <li key={index}>
            {row.tab && `${row.tab} · `}
            {text.skippedLine(row.line, row.text, text.skipReason[row.reason])}
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}
