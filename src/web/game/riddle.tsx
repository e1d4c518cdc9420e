import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { viewBoard } from "../../core/board.js";
import { cellsOf } from "../../core/letters.js";
import { BLANK } from "../../core/pattern.js";
import { answerRiddle, findSlips, type Riddle, undoAnswer } from "../../modes/riddle.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { describeSlips, STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage, useText } from "../context.js";
import { Picture } from "../drawings/picture.js";
import { think } from "../platform/think.js";
import { Button } from "../ui/button.js";
import { Form, TextField } from "../ui/fields.js";
import { Heading } from "../ui/heading.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";
import { RepeatButton } from "./controls.js";
import { Facts } from "./facts.js";
import { narrateBoard } from "./narration.js";

interface RiddleProps {
  readonly riddle: Riddle;
  /** With no riddle, the person wants to think of another word. */
  readonly onChange: (riddle?: Riddle) => void;
}

/** The computer names a letter, and the person points at where it stands. */
export function RiddleGame({ riddle, onChange }: RiddleProps): JSX.Element {
  const { settings, announce, language } = usePage();
  const text = useText(STRATEGY_TEXT);
  const modes = useText(MODES_TEXT);
  const view = viewBoard(riddle.board);
  const [places, setPlaces] = useState<readonly number[]>([]);
  const [turn, task] = useLoaded(async () => {
    if (view.status !== "playing") return {};
    const subject = {
      pool: { language: riddle.language },
      accents: riddle.board.rules.accents,
      lettersOnly: true,
    };
    return { advice: await (await think(subject)).suggest(view) };
  }, [riddle]);
  const advice = turn?.advice;
  const isStumped = turn !== undefined && !advice && view.status !== "won";
  const headline = advice
    ? text.askLetter(advice.letter)
    : !turn
      ? text.thinking
      : isStumped
        ? text.stumped
        : text.solved(view.pattern, view.misses);
  const detail = advice && text.candidates(advice.candidates, advice.likeliest);

  function sayAll(): void {
    announce(narrateBoard(view, language), headline, isStumped ? text.askWord : detail);
  }

  useEffect(() => void (turn && sayAll()), [turn]);

  function move(next?: Riddle): void {
    setPlaces([]);
    onChange(next);
  }

  function answer(): void {
    const next = advice && answerRiddle(riddle, advice.letter, places);
    if (next?.ok) move(next.value);
  }

  function cell(letter: string, place: number): JSX.Element {
    const isChosen = places.includes(place);
    const isOff = letter !== BLANK || !advice;
    const toggle = (): void =>
      setPlaces(isChosen ? places.filter((other) => other !== place) : [...places, place]);
    return (
      <button
        key={place}
        type="button"
        aria-label={letter === BLANK ? modes.place(place + 1) : `${modes.place(place + 1)}, ${letter}`}
        aria-pressed={letter === BLANK ? isChosen : undefined}
        aria-disabled={isOff}
        onClick={isOff ? undefined : toggle}
      >
        {isChosen ? advice?.letter : letter.replace(BLANK, "")}
      </button>
    );
  }

  return (
    <div class="game riddle">
      <div class="caption">
        <Heading title={text.solve} />
        <RepeatButton onClick={sayAll} />
      </div>
      <div class="stage">
        <div class="scene">
          <Picture drawing={settings.drawing} view={view} />
          <Facts view={view} />
        </div>
        <div class="question">
          <p class="lead">{headline}</p>
          <div class="places">{cellsOf(view.pattern).map(cell)}</div>
        </div>
        <div class="messages">
          {view.status === "playing" && <p>{modes.pointAtPlaces}</p>}
          {isStumped ? <WordCheck riddle={riddle} /> : <p class="hint">{detail}</p>}
        </div>
      </div>
      <TaskStatus task={task} />
      <div class="controls after">
        {view.status === "playing" && (
          <Button kind="primary" isOff={!advice} onClick={answer}>
            {places.length > 0 ? modes.yesHere : modes.no}
          </Button>
        )}
        <div class="row">
          <Button isOff={riddle.board.turns.length === 0} onClick={() => move(undoAnswer(riddle))}>
            {modes.undo}
          </Button>
          <Button onClick={() => move()}>{modes.startOver}</Button>
        </div>
      </div>
    </div>
  );
}

/** Asks for the word, and points out the answers that it contradicts. */
function WordCheck({ riddle }: { riddle: Riddle }): JSX.Element {
  const { language, announce } = usePage();
  const [word, setWord] = useState("");
  const [verdict, setVerdict] = useState<readonly string[]>([]);

  function check(): void {
    const sentences = describeSlips(findSlips(riddle, word), viewBoard(riddle.board).total, language);
    setVerdict(sentences);
    announce(...sentences);
  }

  return (
    <>
      <Form class="guess" submit={MODES_TEXT[language].check} onSubmit={check}>
        <TextField label={STRATEGY_TEXT[language].askWord} isLabelHidden value={word} onInput={setWord} />
      </Form>
      {verdict.map((sentence) => (
        <p key={sentence} class="hint">
          {sentence}
        </p>
      ))}
    </>
  );
}
