import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP, toTitle } from "../../core/lesson.js";
import { listEntries } from "../../share/prepare.js";
import { addList } from "../../storage/saved-lists.js";
import { wordLanguageOf } from "../../storage/settings.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { GAME_TEXT } from "../../text/game.js";
import { TEACHER_TEXT, titleOfDay } from "../../text/page-lists.js";
import { SOUND_CHOICE_TEXT } from "../../text/sound-choice.js";
import { titleBySound } from "../../text/sound-title.js";
import { type Catalog, loadCatalog } from "../../words/catalog.js";
import { drawCandidates, findWords, isBySound, type Selection } from "../../words/selection.js";
import { usePage, useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { recall, remember } from "../platform/tab-memory.js";
import { Button } from "../ui/button.js";
import { Emoji } from "../ui/emoji.js";
import { Problem } from "../ui/fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded, useTask } from "../ui/use-task.js";
import { SelectionFields } from "./selection-fields.js";
import "../sounds/prepare.css";

const DEFAULT_COUNT = 10;

/** Makes a list from the built-in words, which show as the teacher chooses. */
export function Prepare(): JSX.Element {
  const { services, settings, language, announce } = usePage();
  const text = useText(CLASSROOM_TEXT);
  const lists = useText(TEACHER_TEXT);
  const sounds = useText(SOUND_CHOICE_TEXT);
  const game = useText(GAME_TEXT);
  const last = recall().preparation;
  const [choices, setChoices] = useState<Selection>(
    last?.selection ?? { language: wordLanguageOf(settings), level: "easy" },
  );
  const [count, setCount] = useState(last?.count ?? DEFAULT_COUNT);
  useLayoutEffect(() => remember({ preparation: { selection: choices, count } }), [choices, count]);
  const taught =
    choices.language === "fr" && settings.onlyTaught && settings.taught?.length ? settings.taught : undefined;
  // Any change of a setting gives a new array, with the same graphemes.
  const selection = useMemo(() => ({ ...choices, taught }), [choices, String(taught)]);
  const [seed, setSeed] = useState(services.randomId);
  const [catalog, loading] = useLoaded(
    () => loadCatalog(readWordFile, selection.language),
    [selection.language],
  );
  const [found, finding] = useLoaded(() => findWords(readWordFile, selection), [selection]);
  const drawn = useMemo(() => drawCandidates(found ?? [], count, seed), [found, count, seed]);
  const creating = useTask();
  const tally =
    found && (found.length > count ? text.drawn(count, found.length) : text.onlySoMany(found.length));

  useEffect(() => {
    if (drawn.length > 0) announce(game.labelled(tally ?? "", drawn.map(({ word }) => word).join(", ")));
  }, [drawn]);

  function titleFor({ themes }: Catalog): string {
    const { theme, level, letters } = selection;
    const themeName = themes.find(({ id }) => id === theme)?.name;
    if (isBySound(selection)) return toTitle(titleBySound(selection, language, themeName));
    const name = themeName ?? (level === "first" ? game.levels.first : undefined);
    const title = letters
      ? text.withLetters(name ?? text.anyWords, letters)
      : (name ?? titleOfDay(services.now(), language));
    return toTitle(title);
  }

  async function create(title: string): Promise<void> {
    // Children who are learning to read get the picture and lower-case letters.
    const forBeginners = (selection.level === "first" || isBySound(selection)) && {
      help: PRESET_HELP.discover,
      lowerCase: true,
    };
    // The seed is the id, so that a second tap during a slow download makes no second list.
    await addList(services.vault, {
      id: seed,
      title,
      language: selection.language,
      entries: await listEntries(readWordFile, selection, drawn),
      options: { ...DEFAULT_LESSON_OPTIONS, drawing: settings.drawing, ...forBeginners },
      selection,
    });
    location.replace(`#/lists/${seed}`);
  }

  return (
    <Sheet title={text.fromOurWords} back={{ href: "#/lists", label: lists.title }}>
      <SelectionFields
        catalog={catalog}
        selection={choices}
        onSelect={setChoices}
        wordCount={found?.length}
        count={count}
        onCount={setCount}
      />
      <TaskStatus
        task={[loading, finding, creating].find(({ retry, isSlow }) => retry || isSlow) ?? creating}
      />
      <div class="draw">
        <Problem>
          {found?.length === 0 && (selection.language === "fr" ? sounds.noMatch : text.noMatch)}
        </Problem>
        {catalog && found && found.length > 0 && (
          <Card title={tally}>
            <ul class="chips drawn-words" lang={selection.language}>
              {drawn.map((candidate) => (
                <li key={candidate.word}>
                  {"picture" in candidate && candidate.picture && <Emoji picture={candidate.picture} />}{" "}
                  {candidate.word}
                </li>
              ))}
            </ul>
            <div class="row">
              <Button kind="primary" onClick={() => creating.run(() => create(titleFor(catalog)))}>
                {lists.create}
              </Button>
              {found.length > count && (
                <Button onClick={() => setSeed(services.randomId())}>{text.drawAgain}</Button>
              )}
            </div>
          </Card>
        )}
      </div>
    </Sheet>
  );
}
