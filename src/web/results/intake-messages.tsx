import type { JSX } from "preact";
import type { PupilResult } from "../../classroom/result.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { useText } from "../context.js";
import { Problem } from "../ui/fields.js";
import { type Intake, resultsOf } from "./intake.js";

export function namesOf(results: readonly PupilResult[]): string {
  return [...new Set(results.map(({ name }) => name))].join(", ");
}

/** What became of each result that was brought in. None is said to be added unless it is saved. */
export function IntakeMessages({ intake }: { intake: Intake }): JSX.Element {
  const text = useText(RESULTS_TEXT);
  const { added, replaced, repeated, unreadable, blankPictures, isSaved, isTooMuch } = intake;
  if (isTooMuch) return <Problem>{text.tooMuch}</Problem>;
  const news = [
    added.length > 0 && text.added(added.length, namesOf(added)),
    replaced.length > 0 && text.replaced(replaced.length, namesOf(replaced)),
    repeated.length > 0 && text.repeated(repeated.length),
  ].filter(Boolean);
  const isEmpty = resultsOf(intake).length + unreadable.length + blankPictures.length === 0;
  return (
    <>
      {isSaved && news.length > 0 && <p class="hint">{news.join(" ")}</p>}
      <Problem>{!isSaved && text.notSaved}</Problem>
      <Problem>{isEmpty && text.nothingFound}</Problem>
      <Problem>{blankPictures.length > 0 && text.noCode(blankPictures.join(", "))}</Problem>
      {[...new Set(unreadable)].map((problem) => (
        <Problem key={problem}>
          {text.unreadable[problem](unreadable.filter((one) => one === problem).length)}
        </Problem>
      ))}
    </>
  );
}
