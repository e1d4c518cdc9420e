import type { JSX } from "preact";
import { classicMode } from "../../modes/classic.js";
import { rulesOf, wordLanguageOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import type { WordEntry } from "../../words/levels.js";
import { fitSelection } from "../../words/selection.js";
import { usePage, useText } from "../context.js";
import { Game } from "../game/game.js";
import { Opening, useOpening } from "../game/opening.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";
import { Button } from "../ui/button.js";
import { HOME } from "../ui/game-address.js";
import { useCode } from "../ui/use-code.js";
import { useHistory } from "../ui/use-history.js";
import { Welcome } from "./welcome.js";
import { WordChoice } from "./word-choice.js";

export function ClassicScreen(): JSX.Element {
  const { settings } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const choices = { language: wordLanguageOf(settings), level: settings.level, theme: settings.theme };
  const live = useSession(classicMode(readWordFile, choices, rulesOf(settings)));
  const opening = useOpening(live, HOME);
  const { session } = live;
  const { view } = session;
  // Nothing waits for the history, and a player who has none downloads nothing that reads it.
  const [history = []] = useHistory();
  const [progress] = useCode(() => import("../game/progress.js"), history.length > 0);

  async function deal(): Promise<void> {
    const selection = await fitSelection(readWordFile, choices);
    // A long history may not have been read again since the last game.
    const isBehind = view?.word && !history.some(({ id }) => id === view.id);
    const games = isBehind ? [...history, { ...view, word: view.word, won: view.status === "won" }] : history;
    const choose = async (seed: string): Promise<WordEntry | undefined> =>
      progress?.chooseWord(readWordFile, selection, games, seed);
    await session.next(classicMode(readWordFile, selection, rulesOf(settings), choose));
  }

  return opening.isShown ? (
    <Opening
      live={live}
      state={opening}
      deal={deal}
      introduction={<Welcome>{progress && <progress.DueLink history={history} />}</Welcome>}
    >
      <WordChoice />
    </Opening>
  ) : (
    <Game
      live={live}
      isFreePlay
      title={view?.theme && game.labelled(game.theme, view.theme)}
      onNext={deal}
      epilogue={view && progress && <progress.News view={view} history={history} />}
      afterwards={<Button onClick={opening.show}>{text.changeTheme}</Button>}
    />
  );
}
