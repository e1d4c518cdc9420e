import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyMode } from "../../modes/daily.js";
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
  const { language, services } = usePage();
  const game = useText(GAME_TEXT);
  const today = useToday();
  const live = useSession(dailyMode(readWordFile, language, services));
  const { session, isReady, task } = live;
  const { view, standing } = session;
  const isOver = view !== undefined && view.status !== "playing";

  useEffect(() => void (isReady && task.run(() => session.open())), [today]);

  return (
    <Game
      live={live}
      title={game.daily}
      subtitle={
        view?.day && new Date(view.day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" })
      }
      onNext={() => (standing.next ? session.next() : void location.assign("#/"))}
      remark={isOver && <p>{standing.next ? game.dailyWaits : game.dailyDone}</p>}
      afterwards={view && <ShareButton result={describeDaily(view, language)} />}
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
