import "./lesson.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseTabletLink } from "../../share/tablet-link.js";
import { addRoster, changeRosters, loadRosters, TABLET_KEY } from "../../storage/tablet.js";
import { LINK_TEXT } from "../../text/links.js";
import { TABLET_TEXT } from "../../text/tablet.js";
import { usePage, useText } from "../context.js";
import { NewerLink } from "../hosting/newer-link.js";
import { Unsaved } from "../storage/unsaved.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useReading } from "../ui/use-stored.js";
import { WaitingResults } from "./hand-over.js";

const ADDRESS = "#/tablet";

/** `#tablet=…` offers to set this device up for a class, and `#/tablet` shows what it holds. */
export function TabletScreen({ fragment }: { fragment: string }): JSX.Element {
  const text = useText(TABLET_TEXT);
  return <Sheet title={text.title}>{fragment === ADDRESS ? <Contents /> : <SetUp link={fragment} />}</Sheet>;
}

function SetUp({ link }: { link: string }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(TABLET_TEXT);
  const links = useText(LINK_TEXT);
  const roster = useMemo(() => parseTabletLink(link), [link]);
  if (!roster.ok)
    return roster.problem === "newer" ? <NewerLink /> : <Problem>{links.problem[roster.problem]}</Problem>;
  const { name, pupils } = roster.value;
  return (
    <Card title={name}>
      <p>{text.setUpHelp(pupils.length)}</p>
      <div class="row">
        {/* Replaced, so that going back does not lead to the names again. */}
        <Button
          kind="primary"
          onClick={() => addRoster(vault, roster.value).then(() => location.replace(ADDRESS))}
        >
          {text.setUp}
        </Button>
      </div>
    </Card>
  );
}

function Contents(): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(TABLET_TEXT);
  const [rosters, task] = useReading(loadRosters, (key) => key === TABLET_KEY);
  return (
    <>
      <TaskStatus task={task} />
      {rosters?.length === 0 && !task.gap && <p>{text.notSetUp}</p>}
      {rosters?.map(({ id, name, pupils }) => (
        <Card key={id} title={name}>
          <p>
            {text.ready(pupils.length)} <Unsaved keys={TABLET_KEY} />
          </p>
          <div class="row">
            <ConfirmButton
              kind="small"
              label={text.forget}
              question={text.confirmForget(name)}
              onConfirm={() => changeRosters(vault, (latest) => latest.filter((other) => other.id !== id))}
            />
          </div>
        </Card>
      ))}
      <Card title={text.resultsTitle}>
        <WaitingResults />
      </Card>
    </>
  );
}
