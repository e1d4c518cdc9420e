import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Class, Pupil } from "../../classroom/class.js";
import { classWords, followPupil, type SentTable } from "../../classroom/period.js";
import { verdictOf } from "../../classroom/result.js";
import { VERDICTS } from "../../classroom/table.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { writeWordsCsv } from "../../text/results-csv.js";
import { describeWrongTry } from "../../text/results-describe.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { download } from "../platform/hand-over.js";
import { SIGNS } from "../results/grid.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/sheet.js";
import { Revision } from "./revision.js";

interface PupilWordsProps {
  readonly group: Class;
  readonly pupil: Pupil;
  readonly tables: readonly SentTable[];
}

/** One pupil over a period: the words known, found and missed, and what is left to hand in. */
export function PupilWords({ group, pupil, tables }: PupilWordsProps): JSX.Element {
  const { language } = usePage();
  const text = useText(CLASSES_TEXT);
  const tableText = useText(TABLE_TEXT);
  const { untitled } = useText(TEACHER_TEXT);
  const followed = useMemo(() => [followPupil(pupil, tables)] as const, [tables]);
  const [{ words, tally }] = followed;
  const owed = tables.filter(({ table }) => table.missing.some(({ id }) => id === pupil.id));
  return (
    <>
      {owed.length > 0 && (
        <p class="not-handed-in">
          <strong>{text.missing(owed.length)}</strong>{" "}
          {owed.map(({ sent }) => sent.title || untitled).join(", ")}
        </p>
      )}
      {words.length === 0 && <p>{text.noResults}</p>}
      <Revision group={group} pupil={pupil} pupils={followed} words={classWords(followed)} />
      {[...VERDICTS]
        .reverse()
        .filter((verdict) => tally[verdict] > 0)
        .map((verdict) => (
          <Card key={verdict} title={`${SIGNS[verdict]} ${text.words[verdict]} (${tally[verdict]})`}>
            <ul class={`chips word-chips ${verdict}`}>
              {words
                .filter(({ mark }) => verdictOf(mark) === verdict)
                .map(({ key, name, mark }) => (
                  <li key={key}>
                    <strong>{name}</strong> <small>{describeWrongTry(mark, language)}</small>
                  </li>
                ))}
            </ul>
          </Card>
        ))}
      {words.length > 0 && (
        <div class="row no-print">
          <Button onClick={() => print()}>{tableText.print}</Button>
          <Button
            onClick={() =>
              download(`${group.name} - ${pupil.name}.csv`, "text/csv", writeWordsCsv(followed, language))
            }
          >
            {tableText.exportCsv}
          </Button>
        </div>
      )}
    </>
  );
}
