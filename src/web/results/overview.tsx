import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classOfAssignment } from "../../classroom/class.js";
import { holdsResults, loadSummaries, resultsKey } from "../../storage/register.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { describeDate } from "../../text/dates.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { ClassLinks } from "../classes/class-links.js";
import { useClasses } from "../classes/use-classes.js";
import { usePage, useText } from "../context.js";
import { Unsaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { Inbox } from "./inbox.js";

const TABLES_AT_A_TIME = 20;

/** The classes, a way to bring results in, and the latest tables. */
export function Overview(): JSX.Element | null {
  const { language } = usePage();
  const text = useText(RESULTS_TEXT);
  const lists = useText(TEACHER_TEXT);
  const classText = useText(CLASSES_TEXT);
  const [classes] = useClasses();
  const [shownCount, setShownCount] = useState(TABLES_AT_A_TIME);
  const [tables, task] = useReading((vault) => loadSummaries(vault, shownCount), holdsResults, [shownCount]);
  if (!tables || !classes) return null;
  return (
    <div class="results">
      <Sheet title={text.title} back={{ href: "#/lists", label: lists.title }}>
        <TaskStatus task={task} />
        <Inbox shownIds={[]} />
        <ClassLinks classes={classes} />
        {tables.length === 0 && !task.gap && <p>{text.none}</p>}
        {tables.length > 0 && (
          <section class="card">
            <h2>{text.lessons}</h2>
            <ul class="table-links">
              {tables.slice(0, shownCount).map(({ id, title, at, count }) => (
                <li key={id}>
                  <a href={`#/results/${id}`}>
                    <strong>{title || lists.untitled}</strong>{" "}
                    <span>
                      {[
                        text.count(count),
                        classOfAssignment(classes, id)?.name,
                        describeDate(at, language, "long"),
                      ]
                        .filter(Boolean)
                        .join(" · ")}
                    </span>
                  </a>
                  <Unsaved keys={resultsKey(id)} />
                </li>
              ))}
            </ul>
            {tables.length > shownCount && (
              <Button onClick={() => setShownCount(shownCount * 3)}>{text.older}</Button>
            )}
          </section>
        )}
        <p class="row links">
          <a href="#/classes">{classes.length > 0 ? classText.manage : classText.invitation}</a>
        </p>
        <p class="aside">{text.caution}</p>
      </Sheet>
    </div>
  );
}
