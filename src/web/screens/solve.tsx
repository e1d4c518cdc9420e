import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_WORD_LENGTH } from "../../core/word.js";
import { isRiddleLength, newRiddle, RIDDLE_FORMAT, RIDDLE_KEY, type Riddle } from "../../modes/riddle.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage, useText } from "../context.js";
import { RiddleGame } from "../game/riddle.js";
import { rulesOf } from "../../storage/settings.js";
import { Form, Problem } from "../ui/fields.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

export function SolveScreen(): JSX.Element {
  const { vault } = usePage().services;
  const [saved, task] = useLoaded(async () => ({ riddle: await vault.load(RIDDLE_KEY, RIDDLE_FORMAT) }), []);
  const [changed, setChanged] = useState<{ riddle?: Riddle } | undefined>(undefined);
  const current = changed ?? saved;

  function keep(riddle?: Riddle): void {
    setChanged({ riddle });
    void (riddle ? vault.save(RIDDLE_KEY, RIDDLE_FORMAT, riddle) : vault.remove(RIDDLE_KEY));
  }

  if (!current) return <TaskStatus task={task} />;
  return current.riddle ? (
    <RiddleGame riddle={current.riddle} onChange={keep} />
  ) : (
    <LengthForm onStart={keep} />
  );
}

function LengthForm({ onStart }: { onStart: (riddle: Riddle) => void }): JSX.Element {
  const { settings } = usePage();
  const text = useText(STRATEGY_TEXT);
  const modes = useText(MODES_TEXT);
  const [length, setLength] = useState("");
  const [problem, setProblem] = useState("");

  function start(): void {
    if (isRiddleLength(Number(length)))
      onStart(newRiddle(Number(length), settings.language, rulesOf(settings)));
    else setProblem(text.badLength(MAX_WORD_LENGTH));
  }

  return (
    <Sheet title={text.solve}>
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
