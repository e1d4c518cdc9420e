import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Game } from "../game/game.js";
import { useSession } from "../game/use-session.js";

const REPLY_ADDRESS = "#/duel/reply";

/** The word that a friend has sent. */
export function ChallengeScreen({ lesson }: { lesson: Lesson }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const live = useSession(useMemo(() => lessonMode(lesson), [lesson]));

  return (
    <Game
      live={live}
      isFreePlay
      title={text.challenge}
      drawing={lesson.options.drawing}
      nextLabel={text.sendBack}
      onNext={() => void location.assign(REPLY_ADDRESS)}
    />
  );
}
