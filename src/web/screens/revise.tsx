import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reviseMode } from "../../modes/revise.js";
import { rulesOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { usePage, useText } from "../context.js";
import { Poster } from "../drawings/picture.js";
import { Game } from "../game/game.js";
import { DueLink } from "../game/progress.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";
import { HOME, useGameAddress } from "../ui/game-address.js";
import { Heading } from "../ui/heading.js";
import { TaskStatus } from "../ui/task-status.js";
import { useHistory } from "../ui/use-history.js";
import "./revise.css";

/** Arriving here asks for a sitting. It is played and summed up at other addresses, which a reload keeps. */
const START = "#/revise";
const PLAY = "#/revise/play";
const END = "#/revise/end";

export function ReviseScreen({ fragment }: { fragment: string }): JSX.Element {
  const { settings, services } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const title = useText(MODES_TEXT).revision;
  const live = useSession(reviseMode(readWordFile, services, rulesOf(settings)));
  const { session, isReady, task } = live;
  const { sitting, isOver } = session.standing;
  const [hasNothingDue, setNothingDue] = useState(false);
  useGameAddress(fragment !== PLAY);

  useLayoutEffect(() => {
    if (!isReady || fragment !== START) return;
    task.run(async () => {
      if (session.standing.isOver) await session.next();
      const isUnderWay = session.standing.next === "word";
      setNothingDue(!isUnderWay);
      if (isUnderWay && location.hash === START) location.replace(PLAY);
    });
  }, [isReady, fragment]);

  if (!isReady || (fragment === START && !hasNothingDue)) return <TaskStatus task={task} />;
  if (!sitting || fragment === START) return <Outcome title={game.nothingDue} />;
  if (isOver && fragment === END) return <Summary known={sitting.known} total={sitting.total} />;
  return (
    <Game
      live={live}
      isFreePlay
      title={title}
      subtitle={game.place(sitting.place, sitting.total)}
      nextLabel={isOver ? text.results : text.nextWord}
      onNext={() => (isOver ? void location.replace(END) : session.next())}
    />
  );
}

function Summary({ known, total }: { known: number; total: number }): JSX.Element {
  const text = useText(MODES_TEXT);
  const [history] = useHistory();
  return (
    <Outcome title={useText(GAME_TEXT).wordsKnown(known, total)}>
      <p>{known === total ? text.allKnown : text.backTomorrow(total - known)}</p>
      {history && <DueLink history={history} />}
    </Outcome>
  );
}

function Outcome({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  const { drawing } = usePage().settings;
  return (
    <div class="revised">
      <Poster drawing={drawing} />
      <Heading title={title} />
      {children}
      <a class="button primary" href={HOME}>
        {useText(MODES_TEXT).playOn}
      </a>
    </div>
  );
}
