import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { REPORT_PREFIX } from "../../share/address.js";
import { loadLessons } from "../../share/results/inbox.js";
import { holdsReports, loadAllReports, type Report } from "../../storage/reports.js";
import { familyOf } from "../../storage/saved-lists.js";
import type { Vault } from "../../storage/vault.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { RESULTS_TEXT } from "../../text/results.js";
import { usePage, useText } from "../context.js";
import { ShareButton } from "../ui/share-button.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useStored } from "../ui/use-stored.js";
import { useLoaded } from "../ui/use-task.js";
import { ClassResults } from "./class-results.js";
import { Inbox, OutcomeMessages } from "./inbox.js";
import { addressFor, carry, takeCarried, takeIn } from "./intake.js";
import "../styles/results.css";

/** `#/results`, `#/results/LESSON`, and a pupil's link. */
export function ResultRoutes({ fragment }: { fragment: string }): JSX.Element {
  return fragment.startsWith(REPORT_PREFIX) ? (
    <Arrival link={fragment} />
  ) : (
    <Results lessonId={fragment.split("/")[2]} />
  );
}

/**
 * Once filed, the link leaves the address bar, so that a reload does not bring back a result that was deleted.
 * Otherwise it stays: a teacher who scanned it with a phone can send it on to the computer that has the lesson.
 */
function Arrival({ link }: { link: string }): JSX.Element {
  const { vault } = usePage().services;
  const text = useText(RESULTS_TEXT);
  const lists = useText(TEACHER_TEXT);
  const [refusal, task] = useLoaded(async () => {
    const outcome = await takeIn(vault, [link]);
    const address = addressFor(outcome);
    if (!address) return outcome;
    carry(outcome);
    return void location.replace(address);
  }, [link]);
  if (!refusal) return <TaskStatus task={task} />;
  return (
    <Sheet title={text.title} back={{ href: "#/lists", label: lists.title }}>
      <OutcomeMessages outcome={refusal} />
      {typeof refusal !== "string" && refusal.strays.length > 0 && (
        <div class="row">
          <ShareButton label={text.forward} message={location.href} />
        </div>
      )}
    </Sheet>
  );
}

/** With more words than this, the table takes the whole screen. */
const NARROW_TABLE = 14;

interface Stock {
  readonly lessons: readonly Lesson[];
  readonly piles: readonly (readonly Report[])[];
}

async function loadStock(vault: Vault): Promise<Stock> {
  return { lessons: await loadLessons(vault), piles: await loadAllReports(vault) };
}

function Results({ lessonId }: { lessonId?: string }): JSX.Element | null {
  const { vault } = usePage().services;
  const text = useText(RESULTS_TEXT);
  const lists = useText(TEACHER_TEXT);
  const [stock, reload] = useStored(loadStock, holdsReports);
  const [outcome, setOutcome] = useState(takeCarried);
  const messages = useRef<HTMLDivElement>(null);

  useEffect(() => void messages.current?.scrollIntoView({ block: "nearest" }), [outcome]);

  async function take(inputs: readonly (File | string)[]): Promise<boolean> {
    const taken = await takeIn(vault, inputs);
    const isClean = typeof taken !== "string" && taken.unreadable.length + taken.strays.length === 0;
    const address = addressFor(taken) ?? location.hash;
    if (address === location.hash) {
      setOutcome(taken);
      await reload();
    } else {
      carry(taken);
      location.assign(address);
    }
    return isClean;
  }

  if (!stock) return null;
  const lessonWith = (id?: string): Lesson | undefined => stock.lessons.find((lesson) => lesson.id === id);
  const titleWith = (id: string, pile: readonly Report[]): string =>
    (lessonWith(id) ?? pile.at(-1))?.title || lists.untitled;
  const reports = stock.piles.find(([first]) => first?.lessonId === lessonId) ?? [];
  const isKnown = lessonId && (reports.length > 0 || lessonWith(lessonId));
  const title = isKnown ? titleWith(lessonId, reports) : text.title;
  // A lesson's page also leads to the other weeks of its list.
  const piles = stock.piles.filter((pile) => {
    const { lessonId: id } = pile[0] as Report;
    return !lessonId || (id !== lessonId && familyOf(id) === familyOf(lessonId));
  });
  return (
    <div class={reports.some(({ marks }) => marks.length > NARROW_TABLE) ? "results wide" : "results"}>
      <Sheet title={title} back={{ href: "#/lists", label: lists.title }}>
        <div ref={messages} class="stack no-print outcome" aria-live="polite">
          {outcome && <OutcomeMessages outcome={outcome} />}
        </div>
        {reports.length > 0 && (
          <ClassResults
            title={title}
            reports={reports}
            lesson={lessonWith(lessonId)}
            onRemoved={() => reload().then(() => setOutcome(undefined))}
          />
        )}
        {piles.length > 0 && (
          <div class="card no-print">
            <ul class="shelf">
              {piles.map((pile) => {
                const { lessonId: id } = pile[0] as Report;
                return (
                  <li key={id}>
                    <a class="name" href={`#/results/${id}`}>
                      <strong>{titleWith(id, pile)}</strong> <span>{text.count(pile.length)}</span>
                    </a>
                  </li>
                );
              })}
            </ul>
          </div>
        )}
        {reports.length + piles.length === 0 && <p>{text.none}</p>}
        <Inbox take={take} />
        <p class="aside no-print">{text.caution}</p>
      </Sheet>
    </div>
  );
}
