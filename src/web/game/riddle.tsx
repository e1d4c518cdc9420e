import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { viewBoard } from "../../core/board.js";
import { cellsOf, isLetter } from "../../core/letters.js";
import { BLANK } from "../../core/pattern.js";
import { answerRiddle, isKnownWord, isUnderWay, type Riddle, undoAnswer } from "../../modes/riddle.js";
import type { Thinker } from "../../session/subject.js";
import type { Advice } from "../../strategy/solver.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { describeForms, describeSlips, describeSolution, STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage, useText } from "../context.js";
import { Picture } from "../drawings/picture.js";
import { think } from "../platform/think.js";
import { Button } from "../ui/button.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { Heading } from "../ui/heading.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded, useTask } from "../ui/use-task.js";
import { RepeatButton } from "./controls.js";
import { Facts } from "./facts.js";
import { narrateBoard } from "./narration.js";
import "./riddle.css";

interface RiddleProps {
  readonly riddle: Riddle;
  /** With no riddle, the person wants to think of another word. */
  readonly onChange: (riddle?: Riddle) => void;
}

/** What the computer has to say: its next letter, or the word. With neither, it is beaten. */
interface Turn {
  readonly advice?: Advice;
  readonly spellings?: readonly string[];
}

function thinkerFor({ language, board }: Riddle): Promise<Thinker> {
  return think({ pool: { language }, accents: board.rules.accents, lettersOnly: true });
}

/** The computer names a letter, and the person points at where it stands. */
export function RiddleGame({ riddle, onChange }: RiddleProps): JSX.Element {
  const { settings, announce, language } = usePage();
  const text = useText(STRATEGY_TEXT);
  const modes = useText(MODES_TEXT);
  const view = viewBoard(riddle.board);
  const [places, setPlaces] = useState<readonly number[]>([]);
  const [turn, task] = useLoaded(async (): Promise<Turn> => {
    if (view.status === "lost") return {};
    const thinker = await thinkerFor(riddle);
    return view.status === "won"
      ? { spellings: await thinker.spell(view) }
      : { advice: await thinker.suggest(view) };
  }, [riddle]);
  const advice = turn?.advice;
  const isStumped = turn !== undefined && !advice && !turn.spellings?.length;
  const [headline, detail] = sentencesOf(turn);
  const forms = advice && describeForms(riddle, advice.letter, language);
  // The word that was found takes its accents and its hyphens.
  const [spelling] = turn?.spellings ?? [];
  const cells = cellsOf(spelling ?? view.pattern);

  function sentencesOf(said?: Turn): string[] {
    if (!said) return [text.thinking];
    if (said.spellings) return describeSolution(view, said.spellings, language);
    if (!said.advice) return [text.stumped];
    const { letter, candidates, likeliest } = said.advice;
    return [text.askLetter(letter), text.candidates(candidates, likeliest)];
  }

  function sayAll(): void {
    announce(narrateBoard(view, language), headline, forms, isStumped ? text.askWord : detail);
  }

  useEffect(() => void (turn && sayAll()), [turn]);

  useLayoutEffect(() => setPlaces([]), [riddle]);

  function answer(): void {
    const next = advice && answerRiddle(riddle, advice.letter, places);
    if (next?.ok) onChange(next.value);
  }

  function cell(letter: string, place: number): JSX.Element {
    if (letter !== BLANK && !isLetter(letter)) return <span key={place}>{letter}</span>;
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
          <div class="places">{cells.map(cell)}</div>
        </div>
        <div class="messages">
          {view.status === "playing" && !isStumped && (
            <p class="instruction">
              {modes.pointAtPlaces} {forms}
            </p>
          )}
          {isStumped ? <WordCheck riddle={riddle} /> : <p class="hint">{detail}</p>}
        </div>
      </div>
      <TaskStatus task={task} />
      <div class="controls after">
        {view.status === "playing" && !isStumped && (
          <Button kind="primary" isOff={!advice} onClick={answer}>
            {places.length > 0 ? modes.yesHere : modes.no}
          </Button>
        )}
        <div class="row">
          <Button isOff={riddle.board.turns.length === 0} onClick={() => onChange(undoAnswer(riddle))}>
            {modes.undo}
          </Button>
          {isUnderWay(riddle) && !isStumped ? (
            <ConfirmButton
              label={modes.startOver}
              question={modes.confirmStartOver}
              onConfirm={() => onChange()}
            />
          ) : (
            <Button onClick={() => onChange()}>{modes.startOver}</Button>
          )}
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
  const task = useTask();

  async function check(): Promise<void> {
    const isKnown = await isKnownWord(await thinkerFor(riddle), riddle, word);
    const sentences = describeSlips(riddle, word, isKnown, language);
    setVerdict(sentences);
    announce(...sentences);
  }

  return (
    <>
      <Form class="guess" submit={MODES_TEXT[language].check} onSubmit={() => task.run(check)}>
        <TextField label={STRATEGY_TEXT[language].askWord} isLabelHidden value={word} onInput={setWord} />
      </Form>
      <TaskStatus task={task} />
      {verdict.map((sentence) => (
        <p key={sentence} class="hint">
          {sentence}
        </p>
      ))}
    </>
  );
}
