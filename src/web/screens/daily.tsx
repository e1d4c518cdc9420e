import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openDaily } from "../../modes/daily.js";
import type { Session } from "../../session/session.js";
import { describeDaily } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { dayOf, nextMidnight } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { Game } from "../game/game.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";
import { copy, share } from "../platform/hand-over.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

/** Today's date. A timer does not run while a phone sleeps, so coming back to the page also checks. */
function useToday(): string {
  const { now } = usePage().services;
  const [today, setToday] = useState(() => dayOf(now()));
  useEffect(() => {
    let timer = 0;
    const check = (): void => {
      setToday(dayOf(now()));
      clearTimeout(timer);
      timer = window.setTimeout(check, nextMidnight(now()).getTime() - now().getTime());
    };
    check();
    document.addEventListener("visibilitychange", check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [now]);
  return today;
}

export function DailyScreen(): JSX.Element {
  const { language } = usePage();
  const game = useText(GAME_TEXT);
  const today = useToday();
  const open = (opened: Session): Promise<void> => openDaily(opened, readWordFile, language, today);
  const sitting = useSession(`daily-${language}`, { open, isShared: true });
  const { session, task } = sitting;
  const { view } = session;
  const isOver = view !== undefined && view.status !== "playing";
  const isStale = view !== undefined && view.day !== today;

  // Midnight replaces a finished game, and lets one under way be finished.
  useEffect(() => void (isStale && isOver && task.run(() => open(session))), [today]);

  return (
    <Game
      sitting={sitting}
      title={game.daily}
      subtitle={
        view?.day && new Date(view.day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" })
      }
      onNext={() => (isStale ? open(session) : void location.assign("#/"))}
      remark={isOver && !isStale && <p>{game.dailyDone}</p>}
      afterwards={view && <ShareButton result={describeDaily(view, session.turns, language)} />}
    />
  );
}

/** The system's share sheet, else the clipboard, else text to select. */
function ShareButton({ result }: { result: string }): JSX.Element {
  const { announce } = usePage();
  const text = useText(PAGE_TEXT);
  const [fallback, setFallback] = useState<"copied" | "by-hand" | undefined>(undefined);

  async function handOver(): Promise<void> {
    if (await share(result)) return;
    const isCopied = await copy(result);
    setFallback(isCopied ? "copied" : "by-hand");
    if (isCopied) announce(text.copied);
  }

  return (
    <>
      <Button onClick={handOver}>{fallback === "copied" ? text.copied : text.shareResult}</Button>
      {fallback === "by-hand" && (
        <Dialog title={text.shareResult} onClose={() => setFallback(undefined)}>
          <label class="field">
            {text.copyByHand}
            <textarea readOnly rows={4} value={result} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
