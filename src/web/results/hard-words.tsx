import type { JSX } from "preact";
import type { Class } from "../../classroom/class.js";
import { entriesOf, hardWords, type ResultTable } from "../../classroom/table.js";
import { describeMisspellings } from "../../text/results-describe.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/sheet.js";
import { useRevisionList } from "./use-revision-list.js";

/** Rarer ones are read by opening the pupil's line, or in the CSV file. */
export const MISSPELLINGS_SHOWN = 4;

interface HardWordsProps {
  readonly table: ResultTable;
  readonly title: string;
  readonly group?: Class;
}

/** Every word that gave trouble, with its commonest wrong spellings, and the way to play them again. */
export function HardWords({ table, title, group }: HardWordsProps): JSX.Element | null {
  const text = useText(TABLE_TEXT);
  const openList = useRevisionList();
  const words = hardWords(table.columns);
  const entries = entriesOf(words);
  const { language, options } = table;
  if (words.length === 0) return null;
  return (
    <Card title={text.toRevise}>
      <ul class="hard-words">
        {words.map(({ key, name, isRemoved, troubled, playedBy, misspellings }) => (
          <li key={key}>
            <strong>{isRemoved ? text.removedWord(name) : name}</strong>{" "}
            <small>{text.troubleShare(troubled, playedBy)}</small>{" "}
            <i>{describeMisspellings(misspellings.slice(0, MISSPELLINGS_SHOWN))}</i>
          </li>
        ))}
      </ul>
      {entries.length > 0 && (
        <div class="row no-print">
          <Button kind="primary" onClick={() => openList({ title, entries, language, options }, group)}>
            {text.makeList(entries.length)}
          </Button>
        </div>
      )}
    </Card>
  );
}
