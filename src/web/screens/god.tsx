import type { JSX } from "preact";
import { cellsOf } from "../../core/letters.js";
import { isWholeWord } from "../../core/pattern.js";
import { godMode } from "../../modes/god.js";
import type { Session } from "../../session/session.js";
import { type Settings, wordLanguageOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import type { Selection } from "../../words/selection.js";
import { usePage, useText } from "../context.js";
import { God } from "../drawings/god.js";
import { Game } from "../game/game.js";
import { Opening, useOpening } from "../game/opening.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";
import { think } from "../platform/think.js";
import { Button } from "../ui/button.js";
import { ColumnChart, logShare } from "../ui/charts.js";
import { Checkbox } from "../ui/fields.js";
import { Heading } from "../ui/heading.js";
import { LivesField } from "../ui/rule-fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { Tiles } from "../ui/tiles.js";
import { useLoaded } from "../ui/use-task.js";

/** Every language has curated words of each of these lengths. */
const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function GodScreen(): JSX.Element {
  const { settings } = usePage();
  const text = useText(STRATEGY_TEXT);
  const game = useText(GAME_TEXT);
  const modes = useText(MODES_TEXT);
  const { accents, god } = settings;
  const level = god.dictionary ? "dictionary" : undefined;
  const selection: Selection = { language: wordLanguageOf(settings), length: god.length, level };
  const live = useSession(godMode(readWordFile, think, selection, { lives: god.lives, accents }));
  const opening = useOpening(live, "#/god");
  const { session } = live;
  const { view } = session;

  return opening.isShown ? (
    <Opening live={live} state={opening} deal={() => session.next()} introduction={<Introduction />}>
      <Choices />
    </Opening>
  ) : (
    <Game
      live={live}
      isFreePlay
      title={text.god}
      onNext={() => session.next()}
      remark={view?.status === "playing" && <p>{view.unbeatable ? game.unbeatable : text.noProof}</p>}
      epilogue={<Confession key={view?.id} session={session} />}
      afterwards={<Button onClick={opening.show}>{modes.changeRules}</Button>}
    />
  );
}

function Introduction(): JSX.Element {
  const text = useText(STRATEGY_TEXT);
  return (
    <>
      <div class="poster alone">
        <God />
      </div>
      <div class="pitch">
        <Heading title={text.god} />
        <p>{text.godRule}</p>
      </div>
    </>
  );
}

function Choices(): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(MODES_TEXT);
  const { god } = settings;
  const choose = (changes: Partial<Settings["god"]>): void => change({ god: changes });
  return (
    <>
      <div>
        <Tiles<number | undefined>
          legend={text.length}
          kind="lengths"
          tiles={[
            { value: undefined, label: text.godChooses },
            ...LENGTHS.map((value) => ({ value, label: value })),
          ]}
          value={god.length}
          onChange={(length) => choose({ length })}
        />
        <p class="aside">{text.longerIsFairer}</p>
      </div>
      <div class="pair">
        <LivesField lives={god.lives} onChange={(lives) => choose({ lives })} />
        <Checkbox
          label={text.wholeDictionary}
          checked={god.dictionary}
          onChange={(dictionary) => choose({ dictionary })}
        />
      </div>
    </>
  );
}

/** How many words were left after each guess, and some that God could still have claimed. */
function Confession({ session }: { session: Session }): JSX.Element {
  const text = useText(STRATEGY_TEXT);
  const game = useText(GAME_TEXT);
  const [confession, task] = useLoaded(() => session.confess(), [session]);
  if (!confession)
    return (
      <div class="epilogue">
        <TaskStatus task={task} />
      </div>
    );
  const labels = [text.atStart, ...(session.view?.turns ?? []).map(({ guess }) => guess)];
  const columns = labels.map((label, turn) => {
    const count = confession.remaining[turn] ?? 0;
    const share = logShare(count, confession.remaining[0] ?? 0);
    return {
      label: turn > 0 && isWholeWord(label) ? `${cellsOf(label)[0]}…` : label,
      count,
      share,
      spoken: game.labelled(label, text.words(count)),
    };
  });
  return (
    <section class="epilogue confession">
      <h2>{game.labelled(text.confession, text.wordsLeft)}</h2>
      <ColumnChart columns={columns} />
      <p>{text.alternatives(confession.alternatives)}</p>
    </section>
  );
}
