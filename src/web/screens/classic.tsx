import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { classicMode } from "../../modes/classic.js";
import { rulesOf } from "../../storage/settings.js";
import { PAGE_TEXT } from "../../text/page.js";
import { builtInDeck } from "../../words/deck.js";
import { usePage, useText } from "../context.js";
import { DrawingChoice } from "../drawings/picture.js";
import { Game } from "../game/game.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";

export function ClassicScreen(): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(PAGE_TEXT);
  const { language, level, theme } = settings;
  const live = useSession(classicMode(readWordFile, { language, level, theme }, rulesOf(settings)));

  // Fetched ahead, so that the game starts at once. If this fails, dealing tries again and says so.
  useEffect(
    () => void builtInDeck(readWordFile, { language, level }).catch(() => undefined),
    [language, level],
  );

  return (
    <Game
      live={live}
      onNext={() => live.session.next()}
      welcome={
        <>
          <p class="lead">{text.rules}</p>
          <DrawingChoice value={settings.drawing} onChange={(drawing) => change({ drawing })} />
        </>
      }
    />
  );
}
