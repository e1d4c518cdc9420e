import type { JSX } from "preact";
import { isWholeWord } from "../../core/pattern.js";
import type { ReviewStep } from "../../strategy/review.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { useText } from "../context.js";
import { Bar, logShare } from "../ui/charts.js";
import { Icon } from "../ui/icon.js";
import "../ui/sheet.css";

/** For each guess of a finished game: the words still possible, its chance, and the solver's choice. */
export function ReviewTable({ steps }: { steps: readonly ReviewStep[] }): JSX.Element {
  const text = useText(STRATEGY_TEXT);
  const most = steps[0]?.candidates ?? 0;
  return (
    <table class="chart">
      <thead>
        <tr>
          {Object.values(text.reviewColumns).map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map(({ guess, hit, candidates, chance, best }) => (
          <tr key={guess}>
            <th scope="row" class={hit ? "good" : "bad"}>
              {isWholeWord(guess) ? <small>{guess}</small> : guess} <Icon name={hit ? "check" : "close"} />
              <span class="visually-hidden">{hit ? text.right : text.wrong}</span>
            </th>
            <td class="wide">
              <Bar share={logShare(candidates, most)}>{text.words(candidates)}</Bar>
            </td>
            <td>{chance === null ? "–" : text.percent(chance)}</td>
            <td>{best ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
