import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";

const PAGE_SIZE = 50;

/** The first rows of what may be a whole dictionary, and a button for more. */
export function useRows<Item>(rows: readonly Item[]): [shown: Item[], more: JSX.Element | false] {
  const text = useText(TEACHER_TEXT);
  const [count, setCount] = useState(PAGE_SIZE);
  const more = rows.length > count && (
    <Button onClick={() => setCount(count + PAGE_SIZE * 2)}>{text.showMore(rows.length - count)}</Button>
  );
  return [rows.slice(0, count), more];
}
