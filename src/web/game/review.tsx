import type { JSX } from "preact";
import type { Session } from "../../session/session.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { useText } from "../context.js";
import { Bar, logShare } from "../ui/charts.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

/** For each guess of a finished game: the words still possible, its chance, and the solver's choice. */
export function ReviewDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const text = useText(STRATEGY_TEXT);
  const [steps, task] = useLoaded(() => session.review(), [session]);
  const most = steps?.[0]?.candidates ?? 0;
  return (
    <Dialog title={text.review} onClose={onClose}>
      <TaskStatus task={task} />
      {steps && (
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
                  {guess} <Icon name={hit ? "check" : "close"} />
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
      )}
    </Dialog>
  );
}
