import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { godMode } from "../../modes/god.js";
import type { Session } from "../../session/session.js";
import type { Settings } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { STRATEGY_TEXT } from "../../text/strategy.js";
import { usePage, useText } from "../context.js";
import { Game } from "../game/game.js";
import { useSession } from "../game/use-session.js";
import { think } from "../platform/think.js";
import { Button } from "../ui/button.js";
import { ColumnChart, logShare } from "../ui/charts.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox, Select } from "../ui/fields.js";
import { LivesField } from "../ui/rule-fields.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

/** Every language has curated words of each of these lengths. */
const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function GodScreen(): JSX.Element {
  const { settings } = usePage();
  const text = useText(STRATEGY_TEXT);
  const modes = useText(MODES_TEXT);
  const { language, accents, god } = settings;
  const selection = {
    language,
    length: god.length,
    level: god.dictionary ? ("dictionary" as const) : undefined,
  };
  const live = useSession(godMode(think, selection, { lives: god.lives, accents }));
  const { session } = live;
  const { view } = session;
  const [isChoosing, setChoosing] = useState(false);

  return (
    <>
      <Game
        live={live}
        title={text.god}
        onNext={() => session.next()}
        welcome={
          <>
            <p class="lead">{text.godRule}</p>
            <Choices />
          </>
        }
        remark={
          view?.status === "playing" ? (
            <p>{view.unbeatable ? text.unbeatable : text.noProof}</p>
          ) : (
            <Confession session={session} />
          )
        }
        afterwards={<Button onClick={() => setChoosing(true)}>{modes.changeRules}</Button>}
      />
      {isChoosing && (
        <Dialog title={modes.changeRules} onClose={() => setChoosing(false)}>
          <Choices />
        </Dialog>
      )}
    </>
  );
}

function Choices(): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(MODES_TEXT);
  const { god } = settings;
  const choose = (changes: Partial<Settings["god"]>): void => change({ god: changes });
  return (
    <div class="choices">
      <div class="fields">
        <Select<number | undefined>
          label={text.length}
          value={god.length}
          options={[
            [undefined, text.godChooses],
            ...LENGTHS.map((length) => [length, text.letters(length)] as const),
          ]}
          onChange={(length) => choose({ length })}
        />
        <LivesField lives={god.lives} onChange={(lives) => choose({ lives })} />
      </div>
      <Checkbox
        label={text.wholeDictionary}
        checked={god.dictionary}
        onChange={(dictionary) => choose({ dictionary })}
      />
      <p>{text.longerIsFairer}</p>
    </div>
  );
}

/** How many words were left after each guess, and some that God could still have claimed. */
function Confession({ session }: { session: Session }): JSX.Element {
  const text = useText(STRATEGY_TEXT);
  const game = useText(GAME_TEXT);
  const [confession, task] = useLoaded(() => session.confess(), [session]);
  if (!confession) return <TaskStatus task={task} />;
  const labels = [text.atStart, ...(session.view?.turns ?? []).map(({ guess }) => guess)];
  const columns = labels.map((label, turn) => {
    const count = confession.remaining[turn] ?? 0;
    const share = logShare(count, confession.remaining[0] ?? 0);
    return { label, count, share, spoken: game.labelled(label, text.words(count)) };
  });
  return (
    <section class="confession">
      <h2>{game.labelled(text.confession, text.wordsLeft)}</h2>
      <ColumnChart columns={columns} />
      <p>{text.alternatives(confession.alternatives)}</p>
    </section>
  );
}
