import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../core/language.js";
import { randomId } from "../session/random-id.js";
import type { OpenThinker } from "../session/subject.js";
import {
  type Appearance,
  type ChosenSettings,
  changeSettings,
  DEFAULT_SETTINGS,
  holdsSettings,
  loadChosenSettings,
  type Settings,
  withChanges,
} from "../storage/settings.js";
import type { Store } from "../storage/store.js";
import { type Notice, Vault } from "../storage/vault.js";
import { GAME_TEXT } from "../text/game.js";
import { PAGE_TEXT } from "../text/page.js";
import { SAVING_TEXT } from "../text/saving.js";
import { type Page, PageContext, useText } from "./context.js";
import { loadMessages } from "./platform/messages.js";
import { browserStore, watchOtherTabs } from "./platform/stores.js";
import { keepFrenchSpacing } from "./platform/typography.js";
import { canSpeak, preferVoices, watchVoices } from "./platform/voice.js";
import { useSaving } from "./storage/use-saving.js";
import { IconButton } from "./ui/icon.js";
import { TaskStatus } from "./ui/task-status.js";
import { loadCode, type Task, useLoaded } from "./ui/use-task.js";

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
    // What is not saved has a notice of its own, which lasts as long as that does.
    if (notice !== "cannot-save") notices.add(notice);
    draw();
  });
  const services: Page["services"] = {
    vault,
    think,
    canSpeak,
    now: () => new Date(),
    randomId,
  };
  const defaults = { ...DEFAULT_SETTINGS, language: browserLanguage() };
  let settings: Settings | undefined;
  let changesUnderWay = 0;

  async function reload(): Promise<void> {
    const chosen = await loadChosenSettings(vault.tolerant());
    // The screen is ahead of the store until the last change has reached it.
    if (changesUnderWay > 0) return;
    settings = withChanges(defaults, chosen);
    draw();
  }

  async function change(changes: ChosenSettings): Promise<void> {
    settings = withChanges(settings ?? defaults, changes);
    draw();
    changesUnderWay++;
    await changeSettings(vault, changes);
    if (--changesUnderWay === 0) await reload();
  }

  function dismiss(notice: Notice): void {
    notices.delete(notice);
    draw();
  }

  function draw(): void {
    if (!settings) return;
    preferVoices(settings.voices);
    const page = { services, loadReview, settings, change };
    render(
      <Shell page={page} notices={[...notices]} onDismiss={dismiss}>
        {content}
      </Shell>,
      document.getElementById("app") as HTMLElement,
    );
  }

  keepFrenchSpacing();
  watchVoices(draw);
  const follow = (key: string): void => void (holdsSettings(key) && reload());
  watchOtherTabs(follow);
  vault.watch(follow);
  await reload();
}

/** Whichever of ours the browser puts first. */
function browserLanguage(): Language {
  const ours = navigator.languages.flatMap((tag) => LANGUAGES.filter((code) => tag.split("-")[0] === code));
  return ours[0] ?? DEFAULT_SETTINGS.language;
}

interface ShellProps {
  readonly page: Omit<Page, "language" | "speak" | "announce">;
  readonly notices: readonly Notice[];
  readonly onDismiss: (notice: Notice) => void;
  readonly children: ComponentChildren;
}

function Shell({ page, notices, onDismiss, children }: ShellProps): JSX.Element | null {
  const [lessonLanguage, speak] = useState<Language | undefined>(undefined);
  const liveRegion = useRef<HTMLDivElement>(null);
  const unsaved = useSaving(page.services.vault);
  const [accepted, accept] = useState<readonly string[]>([]);
  const [language, languageTask] = useLanguage(lessonLanguage ?? page.settings.language);
  // A new text node each time, so that the same sentence can be said twice.
  const announce: Page["announce"] = (...sentences) =>
    liveRegion.current?.replaceChildren(sentences.filter(Boolean).join(" "));

  useAppearance(page.settings.appearance);
  useLayoutEffect(() => {
    if (language) document.documentElement.lang = language;
  }, [language]);

  if (!language) return null;
  return (
    <PageContext.Provider value={{ ...page, language, speak, announce }}>
      {notices.map((notice) => (
        <Banner key={notice} onClose={() => onDismiss(notice)}>
          {GAME_TEXT[language].notice[notice]}
        </Banner>
      ))}
      {unsaved.some((key) => !accepted.includes(key)) && (
        <Banner onClose={() => accept(unsaved)}>{SAVING_TEXT[language].cannotSave}</Banner>
      )}
      {languageTask.retry && <TaskStatus task={languageTask} />}
      {children}
      <div ref={liveRegion} class="visually-hidden" role="status" aria-live="polite" />
    </PageContext.Provider>
  );
}

/** The page keeps its language until the messages of the next one have arrived. */
function useLanguage(wanted: Language): [Language | undefined, Task] {
  const spoken = useRef<Language | undefined>(undefined);
  const [hasArrived, task] = useLoaded(() => loadCode(() => loadMessages(wanted).then(() => true)), [wanted]);
  if (hasArrived) spoken.current = wanted;
  return [spoken.current, task];
}

function Banner({ onClose, children }: { onClose: () => void; children: string }): JSX.Element {
  return (
    <div class="notice" role="alert">
      <p>{children}</p>
      <IconButton icon="close" label={useText(PAGE_TEXT).close} onClick={onClose} />
    </div>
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
