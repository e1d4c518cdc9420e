import type { JSX } from "preact";
import type { Class, Pupil } from "../../classroom/class.js";
import { type ClassWord, type PupilPeriod, wordsToRevise } from "../../classroom/period.js";
import { entriesOf, gaveTrouble } from "../../classroom/table.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { troublesomeSounds } from "../../words/sounds/trouble.js";
import { useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { useRevisionList } from "../results/use-revision-list.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

/** As many as a child plays in one sitting. */
const TICKED_WORDS = 20;
const WORDS_NAMED = 3;
const SOUNDS_SHOWN = 5;

interface RevisionProps {
  readonly group: Class;
  /** Absent for the whole class. */
  readonly pupil?: Pupil;
  readonly pupils: readonly PupilPeriod[];
  readonly words: readonly ClassWord[];
}

/** The sounds that give trouble, and the one tap that makes a lesson of the words to revise. */
export function Revision({ group, pupil, pupils, words }: RevisionProps): JSX.Element | null {
  const text = useText(CLASSES_TEXT);
  const { toRevise } = useText(TABLE_TEXT);
  const openList = useRevisionList();
  const { language, options, words: hard } = wordsToRevise(words);
  const entries = entriesOf(hard).map((entry, place) =>
    place < TICKED_WORDS ? entry : { ...entry, unticked: true },
  );
  // The title travels in links, and outlives a deleted pupil, so it names words and not the child.
  const named = entries.slice(0, WORDS_NAMED).map(({ word }) => word);
  const title = named.join(", ") + (entries.length > WORDS_NAMED ? "…" : "");
  if (entries.length === 0) return null;
  return (
    <Card title={toRevise}>
      <p>
        {hard
          .slice(0, TICKED_WORDS)
          .map(({ name }) => name)
          .join(", ")}
        {hard.length > TICKED_WORDS && "…"}
      </p>
      <Sounds pupils={pupils} />
      <div class="row no-print">
        <Button kind="primary" onClick={() => openList({ title, entries, language, options }, group, pupil)}>
          {pupil ? text.revisePupil : text.reviseClass}
        </Button>
        <p class="aside">
          {text.revisionSize(entries.length)}{" "}
          {entries.length > TICKED_WORDS && text.revisionTicked(TICKED_WORDS)}
        </p>
      </div>
    </Card>
  );
}

function Sounds({ pupils }: { pupils: readonly PupilPeriod[] }): JSX.Element {
  const text = useText(CLASSES_TEXT);
  const [sounds, task] = useLoaded(async () => {
    const french = pupils
      .flatMap(({ words }) => words)
      .filter(({ source }) => source.table.language === "fr");
    const tries = french.map(({ mark }) => ({
      word: mark.word,
      isKnown: !gaveTrouble(mark),
      written: mark.written,
    }));
    return tries.length > 0 ? troublesomeSounds(readWordFile, tries) : undefined;
  }, [pupils]);
  if (!sounds) return <TaskStatus task={task} />;
  if (sounds.length === 0) return <p class="aside">{text.noSound}</p>;
  return (
    <>
      <h3>{text.sounds}</h3>
      <ul class="hard-words sounds">
        {sounds.slice(0, SOUNDS_SHOWN).map(({ sound, missed, tried, words }) => (
          <li key={sound}>
            <strong>[{sound}]</strong> <small>{text.soundShare(missed, tried)}</small>{" "}
            <i>{words.slice(0, WORDS_NAMED).join(", ")}</i>
          </li>
        ))}
      </ul>
    </>
  );
}
