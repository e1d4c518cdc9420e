import * as v from "valibot";
import type { Language } from "../core/language.js";
import {
  DEFAULT_LESSON_OPTIONS,
  DRAWINGS,
  type Drawing,
  FREE_HELP,
  type LessonOptions,
} from "../core/lesson.js";
import { DEFAULT_LIVES, type Rules } from "../core/rules.js";
import { LEVELS, type Level } from "../words/files.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

const LAYOUTS = ["abc", "azerty", "qwerty"] as const;
export const APPEARANCES = ["system", "light", "dark", "contrast"] as const;

export type Layout = (typeof LAYOUTS)[number];
export type Appearance = (typeof APPEARANCES)[number];

/** A player's choices on the page. */
export interface Settings extends Rules {
  readonly language: Language;
  /** The language of the words, where it is not that of the interface. */
  readonly wordLanguage?: Language;
  readonly level: Level;
  readonly theme?: string;
  readonly drawing: Drawing;
  readonly layout: Layout;
  readonly appearance: Appearance;
  /** Whether clues and finished words are said aloud without being asked for. */
  readonly speaks: boolean;
  readonly god: { readonly lives: number | null; readonly length?: number; readonly dictionary: boolean };
}

export type SettingsChanges = Partial<Omit<Settings, "god">> & { readonly god?: Partial<Settings["god"]> };

export const SETTINGS_KEY = "preferences.json";
/** Lesson files already handed out share the browser's storage, and must still find version 1 under this key. */
const FIRST_SETTINGS_KEY = "settings.json";

export const DEFAULT_SETTINGS: Settings = {
  language: "fr",
  level: "easy",
  lives: DEFAULT_LESSON_OPTIONS.lives,
  accents: "fold",
  drawing: "gallows",
  layout: "abc",
  appearance: "system",
  speaks: false,
  god: { lives: DEFAULT_LIVES, dictionary: false },
};

export const SETTINGS_FORMAT: Format<Settings> = {
  version: 2,
  upgrades: { 1: (settings) => ({ ...settings, speaks: false }) },
  schema: v.object({
    ...schemas.ruleFields,
    language: schemas.language,
    wordLanguage: v.optional(schemas.language),
    level: v.picklist(LEVELS),
    theme: v.optional(schemas.text),
    drawing: v.picklist(DRAWINGS),
    layout: v.picklist(LAYOUTS),
    appearance: v.picklist(APPEARANCES),
    speaks: v.boolean(),
    god: v.object({
      lives: schemas.ruleFields.lives,
      length: v.optional(schemas.count),
      dictionary: v.boolean(),
    }),
  }),
};

/** Nothing if the player has never changed a setting. */
export async function loadSettings(vault: Vault): Promise<Settings | undefined> {
  return (await vault.load(SETTINGS_KEY, SETTINGS_FORMAT)) ?? vault.load(FIRST_SETTINGS_KEY, SETTINGS_FORMAT);
}

/** Changes these settings alone, and keeps what other tabs have chosen for the rest. */
export async function changeSettings(vault: Vault, changes: SettingsChanges): Promise<Settings> {
  const known = (await loadSettings(vault)) ?? DEFAULT_SETTINGS;
  const change = (latest: Settings = known): Settings => withChanges(latest, changes);
  return (await vault.update(SETTINGS_KEY, SETTINGS_FORMAT, change)).value;
}

/** Takes the settings of a backup, unless the player has made choices here. */
export async function adoptSettings(vault: Vault, settings: Settings): Promise<boolean> {
  if (await loadSettings(vault)) return true;
  return (await vault.update(SETTINGS_KEY, SETTINGS_FORMAT, (latest = settings) => latest)).isSaved;
}

export function withChanges(settings: Settings, changes: SettingsChanges): Settings {
  return { ...settings, ...changes, god: { ...settings.god, ...changes.god } };
}

export function wordLanguageOf({ language, wordLanguage }: Settings): Language {
  return wordLanguage ?? language;
}

export function rulesOf({ lives, accents }: Settings): Rules {
  return { lives, accents };
}

/** For a lesson that a player makes: their own rules and drawing. */
export function lessonOptionsOf(settings: Settings): LessonOptions {
  return { ...DEFAULT_LESSON_OPTIONS, ...rulesOf(settings), drawing: settings.drawing, help: FREE_HELP };
}
