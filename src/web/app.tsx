import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LINK_PREFIX } from "../share/address.js";
import { PAGE_TEXT } from "../text/page.js";
import { useText } from "./context.js";
import { ClassicScreen } from "./screens/classic.js";
import { useBackupUpdates } from "./storage/use-backup-updates.js";
import { HOME } from "./ui/game-address.js";
import { Icon } from "./ui/icon.js";
import { Main } from "./ui/main.js";
import { TapShield } from "./ui/tap-shield.js";
import { TaskStatus } from "./ui/task-status.js";
import { loadCode, useLoaded } from "./ui/use-task.js";
import "./app.css";

type LoadScreen = () => Promise<ComponentType<{ fragment: string }>>;

/** Each screen has an address, so Back and reload need no code. All but the game load on demand. */
const ROUTES: readonly (readonly [RegExp, LoadScreen])[] = [
  [/^#\/modes$/, async () => (await import("./screens/modes.js")).ModesScreen],
  [/^#\/settings$/, async () => (await import("./screens/settings.js")).SettingsScreen],
  [/^#\/stats$/, async () => (await import("./screens/statistics.js")).StatisticsScreen],
  [/^#\/credits$/, async () => (await import("./screens/credits.js")).CreditsScreen],
  [/^#\/daily$/, async () => (await import("./screens/daily.js")).DailyScreen],
  [/^#\/duel(\/play)?$/, async () => (await import("./screens/duel.js")).DuelScreen],
  [/^#\/duel\/reply$/, async () => (await import("./screens/duel.js")).ReplyScreen],
  [/^#\/album(\/|$)/, async () => (await import("./screens/album.js")).AlbumScreen],
  [/^#\/god(\/play)?$/, async () => (await import("./screens/god.js")).GodScreen],
  [/^#\/revise(\/|$)/, async () => (await import("./screens/revise.js")).ReviseScreen],
  [/^#\/solve$/, async () => (await import("./screens/solve.js")).SolveScreen],
  [/^#\/lists(\/|$)/, async () => (await import("./lists/routes.js")).ListRoutes],
  [/^#(\/(results|classes)(\/|$)|results?=)/, async () => (await import("./results/routes.js")).ResultRoutes],
  [/^#(tablet=|\/tablet$)/, async () => (await import("./lesson/tablet.js")).TabletScreen],
  // Anything else that is not a screen's address is a link, perhaps cut short, and gets its message.
  [new RegExp(`^(${LINK_PREFIX}|#[^/])`), async () => (await import("./screens/link.js")).LinkScreen],
];

/** A mode's opening and its game are one screen at two addresses, and share their session. */
function screenOf(fragment: string): string {
  return /^#\/(god|duel|revise)\/(play|end)$/.test(fragment) ? fragment.replace(/\/\w+$/, "") : fragment;
}

function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setFragment(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}

function LazyScreen({ load, fragment }: { load: LoadScreen; fragment: string }): JSX.Element {
  const [loaded, task] = useLoaded(async () => ({ Screen: await loadCode(load) }), []);
  if (!loaded) return <TaskStatus task={task} />;
  return (
    <>
      <loaded.Screen fragment={fragment} />
      <TapShield />
    </>
  );
}

export function App(): JSX.Element {
  useBackupUpdates();
  const text = useText(PAGE_TEXT);
  const fragment = useFragment();
  const load = ROUTES.find(([pattern]) => pattern.test(fragment))?.[1];
  const current = (address: string): "page" | undefined => (fragment === address ? "page" : undefined);

  return (
    <>
      <header class="banner">
        <a class="logo" href={HOME} aria-label="Pendu">
          {[..."PENDU"].map((letter) => (
            <span key={letter}>{letter}</span>
          ))}
        </a>
        <nav aria-label={text.navigation}>
          <a class="button quiet modes" href="#/modes" aria-current={current("#/modes")}>
            <Icon name="modes" />
            <span>{text.modes}</span>
          </a>
          <a class="button quiet compact" href="#/album" aria-current={current("#/album")}>
            <Icon name="album" />
            <span>{text.album}</span>
          </a>
          <a class="button quiet compact" href="#/stats" aria-current={current("#/stats")}>
            <Icon name="statistics" />
            <span>{text.statistics}</span>
          </a>
          <a class="button quiet compact" href="#/settings" aria-current={current("#/settings")}>
            <Icon name="settings" />
            <span>{text.settings}</span>
          </a>
        </nav>
      </header>
      <Main address={fragment}>
        {load ? <LazyScreen key={screenOf(fragment)} load={load} fragment={fragment} /> : <ClassicScreen />}
      </Main>
    </>
  );
}
