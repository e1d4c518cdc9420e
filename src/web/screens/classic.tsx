import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classicMode } from "../../modes/classic.js";
import { rulesOf, wordLanguageOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { fitSelection } from "../../words/selection.js";
import { usePage, useText } from "../context.js";
import { DrawingSwitch } from "../drawings/choice.js";
import { Game } from "../game/game.js";
import { Opening, useOpening } from "../game/opening.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";
import { recall, remember } from "../platform/tab-memory.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { WordChoice } from "./word-choice.js";

export function ClassicScreen(): JSX.Element {
  const { settings } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const choices = { language: wordLanguageOf(settings), level: settings.level, theme: settings.theme };
  const live = useSession(classicMode(readWordFile, choices, rulesOf(settings)));
  const [isOpening, open] = useOpening(live);
  const { session, task } = live;
  const { view } = session;

  useLayoutEffect(() => {
    if (!live.isReady || !recall().wantsOpening) return;
    remember({ wantsOpening: undefined });
    task.run(() => session.withdraw());
  }, [live.isReady]);

  async function start(): Promise<void> {
    await session.next(
      classicMode(readWordFile, await fitSelection(readWordFile, choices), rulesOf(settings)),
    );
  }

  return isOpening ? (
    <Opening introduction={<Welcome />} task={task} onStart={start}>
      <WordChoice />
    </Opening>
  ) : (
    <Game
      live={live}
      title={view?.theme && game.labelled(game.theme, view.theme)}
      onNext={start}
      afterwards={
        <>
          <Button onClick={open}>{text.changeTheme}</Button>
          {view?.status === "won" && view.entry?.picture && (
            <a class="button" href="#/album">
              {text.album}
            </a>
          )}
        </>
      }
    />
  );
}

function Welcome(): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  return (
    <>
      <DrawingSwitch />
      <div class="pitch">
        <Heading title={text.welcome} />
        <p>{text.rules}</p>
      </div>
      <div class="doors">
        <a class="button" href="#/daily">
          <Icon name="daily" />
          {game.daily}
        </a>
        <a class="button" href="#/lists">
          <Icon name="lists" />
          {text.forClass}
        </a>
      </div>
    </>
  );
}
