import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { PAGE_TEXT } from "../text/page.js";
import { usePage, useText } from "./context.js";
import { ClassicScreen } from "./screens/classic.js";
import { useBackupUpdates } from "./storage/use-backup-updates.js";
import { HOME } from "./ui/game-address.js";
import { Icon } from "./ui/icon.js";
import { Main } from "./ui/main.js";
import { TapShield } from "./ui/tap-shield.js";
import { TaskStatus } from "./ui/task-status.js";
import { loadCode, useLoaded } from "./ui/use-task.js";
import "./app.css";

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

/** Any screen but the classic game loads on demand, and so does the table of their addresses. */
function LazyScreen({ fragment }: { fragment: string }): JSX.Element {
  const [loaded, task] = useLoaded(async () => {
    const Screen = await loadCode(async () => (await import("./routes.js")).loadScreen(fragment));
    if (!Screen && location.hash === fragment) location.replace(HOME);
    return Screen && { Screen };
  }, []);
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
  const isClassic = ["", HOME, "#/play"].includes(fragment);
  const screen = isClassic ? HOME : screenOf(fragment);
  const { announce } = usePage();
  // What was said of one screen must not linger on the next.
  useLayoutEffect(() => announce(), [screen]);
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
        {isClassic ? <ClassicScreen /> : <LazyScreen key={screen} fragment={fragment} />}
      </Main>
    </>
  );
}
