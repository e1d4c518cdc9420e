import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DAILY_RULES, dailyMode } from "../../modes/daily.js";
import type { Session } from "../../session/session.js";
import { isLocal, linkTo } from "../../share/address.js";
import { wordLanguageOf } from "../../storage/settings.js";
import { dailyStatisticsOf } from "../../storage/statistics.js";
import { describeDate } from "../../text/dates.js";
import { describeDaily } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { dayOf, minutesToMidnight } from "../../words/days.js";
import { usePage, useText } from "../context.js";
import { Game } from "../game/game.js";
import { useSession } from "../game/use-session.js";
import { readWordFile } from "../platform/files.js";
import { homeAddress } from "../platform/home.js";
import { type Column, ColumnChart } from "../ui/charts.js";
import { HOME } from "../ui/game-address.js";
import { ShareButton } from "../ui/share-button.js";
import { useHistory } from "../ui/use-history.js";
import "./daily.css";

const MINUTE_MS = 60_000;

/** The time, to the minute. A timer does not run while a phone sleeps, so coming back to the page also checks. */
function useClock(): Date {
  const { now } = usePage().services;
  const [moment, setMoment] = useState(now);
  useEffect(() => {
    const tick = (): void => setMoment(now());
    const timer = setTimeout(tick, MINUTE_MS - (moment.getTime() % MINUTE_MS));
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [moment]);
  return moment;
}

export function DailyScreen(): JSX.Element {
  const { language, settings, services } = usePage();
  const game = useText(GAME_TEXT);
  const text = useText(MODES_TEXT);
  const moment = useClock();
  const live = useSession(dailyMode(readWordFile, wordLanguageOf(settings), services));
  const { session, isReady, task } = live;
  const { view, standing } = session;
  const home = homeAddress(settings);
  const address = home && !isLocal(home) ? linkTo(home, location.hash) : undefined;

  useEffect(() => void (isReady && task.run(() => session.open())), [dayOf(moment)]);

  return (
    <Game
      live={live}
      isFreePlay
      title={game.daily}
      subtitle={view?.day && describeDate(Date.parse(`${view.day}T12:00`), language, "long")}
      onNext={() => (standing.next ? session.next() : void location.assign(HOME))}
      nextLabel={standing.next && view?.entry ? text.todaysWord : undefined}
      epilogue={<DailyFigures session={session} moment={moment} />}
      afterwards={
        view && <ShareButton label={text.shareResult} message={describeDaily(view, language, address)} />
      }
    />
  );
}

/** The streak, how the daily words have gone, and the time to the next one. */
function DailyFigures({ session, moment }: { session: Session; moment: Date }): JSX.Element {
  const { settings } = usePage();
  const game = useText(GAME_TEXT);
  const text = useText(MODES_TEXT);
  const [history] = useHistory();

  if (!history) return <div class="epilogue" />;
  const { streak, misses, lost } = dailyStatisticsOf(history, wordLanguageOf(settings), dayOf(moment));
  const most = Math.max(...misses, lost, 1);
  const column = (label: string, name: string, count: number): Column => ({
    label,
    count,
    share: count / most,
    spoken: game.labelled(name, text.days(count)),
  });
  const wins = Array.from({ length: DAILY_RULES.lives ?? 0 }, (_, missed) =>
    column(String(missed), game.misses(missed), misses[missed] ?? 0),
  );
  return (
    <section class="epilogue daily">
      <p class="streak">
        <strong>{streak}</strong> {text.daysInARow(streak)}
      </p>
      <div>
        <h2>{text.dailyChart}</h2>
        <ColumnChart columns={[...wins, column("×", text.notFound, lost)]} />
      </div>
      <p class="countdown">
        {session.standing.next ? game.dailyWaits : text.nextWordIn(minutesToMidnight(moment))}
      </p>
    </section>
  );
}
