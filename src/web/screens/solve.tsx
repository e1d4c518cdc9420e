import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_WORD_LENGTH } from "../../core/word.js";
import {
  isRiddleLength,
  keepRiddle,
  loadRiddle,
  newRiddle,
  RIDDLE_KEY,
  type Riddle,
} from "../../modes/riddle.js";
import { rulesOf, wordLanguageOf } from "../../storage/settings.js";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage, useText } from "../context.js";
import { RiddleGame } from "../game/riddle.js";
import { watchOtherTabs } from "../platform/stores.js";
import { Form, Problem } from "../ui/fields.js";
import { useGameAddress } from "../ui/game-address.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

export function SolveScreen(): JSX.Element {
  const { vault } = usePage().services;
  const [saved, task] = useLoaded(async () => ({ riddle: await loadRiddle(vault) }), []);
  const [changed, setChanged] = useState<{ riddle?: Riddle } | undefined>(undefined);
  const current = changed ?? saved;

  useGameAddress(!current?.riddle);
  useEffect(
    () =>
      watchOtherTabs(async (key) => key === RIDDLE_KEY && setChanged({ riddle: await loadRiddle(vault) })),
    [vault],
  );

  async function keep(next?: Riddle): Promise<void> {
    setChanged({ riddle: await keepRiddle(vault, current?.riddle, next) });
  }

  if (!current) return <TaskStatus task={task} />;
  return current.riddle ? (
    <RiddleGame riddle={current.riddle} onChange={keep} />
  ) : (
    <LengthForm onStart={keep} />
  );
}

function LengthForm({ onStart }: { onStart: (riddle: Riddle) => void }): JSX.Element {
  const { settings, language } = usePage();
  const text = useText(STRATEGY_TEXT);
  const modes = useText(MODES_TEXT);
  const [length, setLength] = useState("");
  const [problem, setProblem] = useState("");

  function start(): void {
    if (isRiddleLength(Number(length)))
      onStart(newRiddle(Number(length), wordLanguageOf(settings), rulesOf(settings)));
    else setProblem(text.badLength(MAX_WORD_LENGTH));
  }

  return (
    <Sheet title={text.solve} back={{ href: "#/modes", label: PAGE_TEXT[language].modes }}>
      <Form class="card" submit={modes.start} onSubmit={start}>
        <p>{text.thinkOfWord}</p>
        <label class="field">
          {text.askLength}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            value={length}
            onInput={(event) => setLength(event.currentTarget.value)}
          />
        </label>
        <Problem>{problem}</Problem>
      </Form>
    </Sheet>
  );
}
