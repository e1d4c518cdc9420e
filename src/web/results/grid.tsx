import type { JSX } from "preact";
import { isFinished, type Mark, type Verdict, verdictOf } from "../../classroom/result.js";
import {
  type AttemptLine,
  groupBy,
  type PupilLines,
  type ResultTable,
  VERDICTS,
} from "../../classroom/table.js";
import type { Language } from "../../core/language.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { describeDate } from "../../text/dates.js";
import { describeRules, describeWholeMark, nameRules } from "../../text/results-describe.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";
import { ScrollingTable, slices } from "./scrolling-table.js";

export const SIGNS = { known: "★", found: "✓", missed: "✗", helped: "*", removed: "†" };

/** As many as a laptop's screen or an upright page holds. Further words go in another table below. */
const WORDS_ACROSS = 30;

/** Not a component: there are a thousand of them. */
function cellOf(mark: Mark | undefined, language: Language): JSX.Element {
  if (!mark) return <td title={TABLE_TEXT[language].notPlayed} />;
  const verdict = verdictOf(mark);
  const description = describeWholeMark(mark, language);
  return (
    <td class={verdict} title={description} aria-label={description}>
      {SIGNS[verdict]}
      <small>
        {mark.misses || ""}
        {(mark.asked || mark.helped) && SIGNS.helped}
      </small>
    </td>
  );
}

interface GridProps {
  readonly table: ResultTable;
  readonly hasClass: boolean;
  readonly onOpen: (pupil: PupilLines) => void;
}

/** Pupils by words, with the days and the rules above, and a key below. */
export function Grid({ table, hasClass, onOpen }: GridProps): JSX.Element {
  const { language } = usePage();
  const text = useText(TABLE_TEXT);
  const classText = useText(CLASSES_TEXT);
  const { columns, pupils, hasWriting } = table;
  const verdicts: readonly Verdict[] = hasWriting ? VERDICTS : ["found", "missed"];
  const rulesOf = ({ filed }: AttemptLine): string => describeRules(filed.result.options, language);
  const attempts = pupils.flatMap((own) =>
    own.lines.map((line, index) => ({ own, line, index, rules: rulesOf(line) })),
  );
  const [usual, ...unusual] = groupBy(attempts, ({ rules }) => rules).sort(
    (first, second) => second.length - first.length,
  );
  const times = attempts.map(({ line }) => line.filed.result.at);
  const [from, to] = [Math.min(...times), Math.max(...times)].map((at) => describeDate(at, language, "long"));

  function notesOn({ own, line, index, rules }: (typeof attempts)[number]): string {
    const { result } = line.filed;
    return [
      hasClass && !own.pupil && classText.waiting,
      index > 0 && text.attempt(index + 1),
      !isFinished(result) && text.unfinished,
      rules !== usual?.[0].rules && nameRules(result.options, language),
    ]
      .filter(Boolean)
      .join(", ");
  }

  return (
    <>
      <p class="conditions">
        {from === to ? from : classText.period(from ?? "", to ?? "")} · {usual?.[0].rules}
      </p>
      {unusual.map((same) => (
        <p key={same[0].rules} class="conditions">
          {text.otherRules(same[0].rules, [...new Set(same.map(({ own }) => own.name))].join(", "))}
        </p>
      ))}
      {slices(columns.length, WORDS_ACROSS).map(([start, end]) => (
        <ScrollingTable
          key={start}
          class="class-grid"
          label={text.wordsFrom(start + 1, end)}
          columns={end - start}
        >
          <thead>
            <tr>
              <th scope="col">{text.pupil}</th>
              <th scope="col">{text.date}</th>
              {verdicts.map((verdict) => (
                <th key={verdict} scope="col" class="total">
                  <span>{text.totals[verdict]}</span>
                </th>
              ))}
              {columns.slice(start, end).map(({ key, name, isRemoved }) => (
                <th key={key} scope="col" aria-label={isRemoved ? text.removedWord(name) : undefined}>
                  <span>{isRemoved ? [<s key={key}>{name}</s>, ` ${SIGNS.removed}`] : name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attempts.map((attempt) => {
              const { filed, tally, marks } = attempt.line;
              return (
                <tr key={filed.result.id}>
                  <th scope="row">
                    <button type="button" class="name" onClick={() => onOpen(attempt.own)}>
                      {attempt.own.name}
                    </button>{" "}
                    <small>{notesOn(attempt)}</small>
                  </th>
                  <td class="date">{describeDate(filed.result.at, language, "short")}</td>
                  {verdicts.map((verdict) => (
                    <td key={verdict} class="total">
                      {tally[verdict]}
                    </td>
                  ))}
                  {marks.slice(start, end).map((mark) => cellOf(mark, language))}
                </tr>
              );
            })}
          </tbody>
          <tfoot>
            {verdicts.map((verdict) => (
              <tr key={verdict}>
                <th scope="row">{text.sums[verdict]}</th>
                <td colSpan={1 + verdicts.length} />
                {columns.slice(start, end).map(({ key, tally }) => (
                  <td key={key}>{tally[verdict]}</td>
                ))}
              </tr>
            ))}
          </tfoot>
        </ScrollingTable>
      ))}
      <p class="aside legend">
        {[
          ...verdicts.map((verdict) => `${SIGNS[verdict]} ${text.legend[verdict]}`),
          `${SIGNS.found}2 ${text.legend.misses}`,
          `${SIGNS.helped} ${text.legend.helped}`,
          ...(columns.some(({ isRemoved }) => isRemoved) ? [`${SIGNS.removed} ${text.legend.removed}`] : []),
        ].map((sign) => (
          <span key={sign}>{sign}</span>
        ))}
      </p>
    </>
  );
}
