import type { JSX } from "preact";
import type { Language } from "../../core/language.js";
import type { ClassTable, Pupil } from "../../share/results/table.js";
import type { Mark } from "../../storage/attempt.js";
import { describeMark } from "../../text/pupil.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { IconButton } from "../ui/icon.js";

const SIGNS = { found: "✓", missed: "✗", helped: "*" };

/** As many as a laptop shows without scrolling sideways. */
const WORDS_ACROSS = 30;

/** Not a component: there are a thousand of them. */
function cellOf(mark: Mark | undefined, language: Language): JSX.Element {
  if (!mark) return <td title={RESULTS_TEXT[language].notPlayed} />;
  const outcome = mark.found ? "found" : "missed";
  const description = describeMark(mark, language);
  return (
    <td class={outcome} title={description} aria-label={description}>
      {SIGNS[outcome]}
      <small>
        {mark.misses || ""}
        {(mark.asked || mark.helped) && SIGNS.helped}
      </small>
    </td>
  );
}

/** Pupils by words. Names and words stay in view while it scrolls. */
export function Grid({
  table,
  onRemove,
}: {
  table: ClassTable;
  onRemove: (pupil: Pupil) => void;
}): JSX.Element {
  const { language } = usePage();
  const text = useText(RESULTS_TEXT);
  const { columns, pupils } = table;
  return (
    <>
      <div class={columns.length > WORDS_ACROSS ? "class-grid" : "class-grid fits"}>
        <table style={{ "--columns": columns.length }}>
          <thead>
            <tr>
              <th scope="col">{text.pupil}</th>
              <th scope="col">{text.score}</th>
              {columns.map(({ item, name }) => (
                <th key={item} scope="col" title={name}>
                  <span>{name}</span>
                </th>
              ))}
              <td class="no-print" />
            </tr>
          </thead>
          <tbody>
            {pupils.flatMap((pupil) =>
              pupil.lines.map(({ report, number, found, marks }) => (
                <tr key={report.id}>
                  <th scope="row" title={new Date(report.at).toLocaleString(language)}>
                    {pupil.name} {number > 1 && <small>{text.attempt(number)}</small>}
                  </th>
                  <td class="total">{`${found}/${report.marks.length}`}</td>
                  {marks.map((mark) => cellOf(mark, language))}
                  <td class="no-print">
                    {number === 1 && (
                      <IconButton
                        icon="remove"
                        label={`${text.remove}, ${pupil.name}`}
                        onClick={() => onRemove(pupil)}
                      />
                    )}
                  </td>
                </tr>
              )),
            )}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.missedBy}</th>
              <td />
              {columns.map(({ item, missedBy }) => (
                <td key={item}>{missedBy}</td>
              ))}
              <td class="no-print" />
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="aside legend">
        {[
          `${SIGNS.found} ${text.legend.found}`,
          `${SIGNS.found}2 ${text.legend.misses}`,
          `${SIGNS.missed} ${text.legend.missed}`,
          `${SIGNS.helped} ${text.legend.helped}`,
        ].map((sign) => [<span key={sign}>{sign}</span>, " "])}
      </p>
    </>
  );
}
