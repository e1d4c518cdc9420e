import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../core/language.js";
import type { Services } from "../session/services.js";
import type { ChosenSettings, Settings } from "../storage/settings.js";
import type { Vault } from "../storage/vault.js";
import type { Translations } from "../text/grammar.js";

/** What every screen may use. */
export interface Page {
  readonly services: Services & { readonly vault: Vault };
  /** Absent from a lesson's file, which has no solver and is the lighter for it. */
  readonly loadReview?: () => Promise<typeof import("./game/review.js")>;
  readonly settings: Settings;
  /** The language of the settings, unless a lesson has asked for its own. */
  readonly language: Language;
  change(settings: ChosenSettings): void;
  speak(language: Language | undefined): void;
  /** Has screen readers say these sentences. */
  announce(...sentences: readonly (string | undefined)[]): void;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a screen must be inside the shell");
  return page;
}

export function useText<Messages>(translations: Translations<Messages>): Messages {
  return translations[usePage().language];
}
