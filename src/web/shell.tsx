import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../core/language.js";
import { randomId } from "../session/random-id.js";
import type { OpenThinker } from "../session/subject.js";
import {
  type Appearance,
  type ChosenSettings,
  changeSettings,
  DEFAULT_SETTINGS,
  loadSettings,
  SETTINGS_KEY,
  type Settings,
  withChanges,
} from "../storage/settings.js";
import type { Store } from "../storage/store.js";
import { type Notice, Vault } from "../storage/vault.js";
import { GAME_TEXT } from "../text/game.js";
import { PAGE_TEXT } from "../text/page.js";
import { type Page, PageContext } from "./context.js";
import { ignoreSecondPresses } from "./platform/second-press.js";
import { browserStore, watchOtherTabs } from "./platform/stores.js";
import { keepFrenchSpacing } from "./platform/typography.js";
import { canSpeak, voicesListed } from "./platform/voice.js";
import { IconButton } from "./ui/icon.js";

interface Means {
  readonly think?: OpenThinker;
  readonly loadReview?: Page["loadReview"];
  readonly store?: Store;
}

/** Starts the page: storage, settings and the live region, around whatever `content` shows. */
export async function mount(
  content: ComponentChildren,
  { think, loadReview, store = browserStore() }: Means,
): Promise<void> {
  const notices = new Set<Notice>();
  const vault = new Vault(store, (notice) => {
    notices.add(notice);
    draw();
  });
  const services: Page["services"] = {
    vault,
    think,
    canSpeak,
    now: () => new Date(),
    randomId,
  };
  let settings: Settings | undefined;

  function keep(next: Settings): void {
    settings = next;
    draw();
  }

  async function reload(): Promise<void> {
    keep(await loadSettings(vault.tolerant()));
  }

  function change(changes: ChosenSettings): void {
    keep(withChanges(settings ?? DEFAULT_SETTINGS, changes));
    void changeSettings(vault, changes);
  }

  async function erase(): Promise<boolean> {
    keep({ ...DEFAULT_SETTINGS, language: settings?.language ?? DEFAULT_SETTINGS.language });
    return vault.erase();
  }

  function dismiss(notice: Notice): void {
    notices.delete(notice);
    draw();
  }

  function draw(): void {
    if (!settings) return;
    const page = { services, loadReview, settings, change, erase };
    render(
      <Shell page={page} notices={[...notices]} onDismiss={dismiss}>
        {content}
      </Shell>,
      document.getElementById("app") as HTMLElement,
    );
  }

  keepFrenchSpacing();
  ignoreSecondPresses();
  void voicesListed.then(draw);
  watchOtherTabs((key) => key === SETTINGS_KEY && reload());
  await reload();
}

interface ShellProps {
  readonly page: Omit<Page, "language" | "speak" | "announce">;
  readonly notices: readonly Notice[];
  readonly onDismiss: (notice: Notice) => void;
  readonly children: ComponentChildren;
}

function Shell({ page, notices, onDismiss, children }: ShellProps): JSX.Element {
  const [lessonLanguage, speak] = useState<Language | undefined>(undefined);
  const liveRegion = useRef<HTMLDivElement>(null);
  const language = lessonLanguage ?? page.settings.language;
  // A new text node each time, so that the same sentence can be said twice.
  const announce: Page["announce"] = (...sentences) =>
    liveRegion.current?.replaceChildren(sentences.filter(Boolean).join(" "));

  // What was said of one screen must not linger on the next.
  useLayoutEffect(() => addEventListener("hashchange", () => announce()), []);
  useAppearance(page.settings.appearance);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <PageContext.Provider value={{ ...page, language, speak, announce }}>
      {notices.map((notice) => (
        <div key={notice} class="notice" role="alert">
          <p>{GAME_TEXT[language].notice[notice]}</p>
          <IconButton icon="close" label={PAGE_TEXT[language].close} onClick={() => onDismiss(notice)} />
        </div>
      ))}
      {children}
      <div ref={liveRegion} class="visually-hidden" role="status" aria-live="polite" />
    </PageContext.Provider>
  );
}

/** Sets `data-theme`, from which the style sheets take every colour. */
function useAppearance(appearance: Appearance): void {
  useLayoutEffect(() => {
    const contrast = matchMedia("(prefers-contrast: more)");
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const apply = (): void => {
      const system = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
      document.documentElement.dataset.theme = appearance === "system" ? system : appearance;
    };
    const listeners = new AbortController();
    for (const query of [contrast, dark])
      query.addEventListener("change", apply, { signal: listeners.signal });
    apply();
    return () => listeners.abort();
  }, [appearance]);
}
