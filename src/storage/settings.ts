import * as v from "valibot";
import type { Language, WordLanguage } from "../core/language.js";
import {
  DEFAULT_LESSON_OPTIONS,
  DRAWINGS,
  type Drawing,
  FREE_HELP,
  type LessonOptions,
} from "../core/lesson.js";
import { DEFAULT_LIVES, type Rules } from "../core/rules.js";
import { LEVELS, type Level } from "../words/files.js";
import type { Format, Unchecked } from "./format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

const KEYBOARD_LAYOUTS = ["abc", "azerty", "qwerty"] as const;
export const APPEARANCES = ["system", "light", "dark", "contrast"] as const;

export type KeyboardLayout = (typeof KEYBOARD_LAYOUTS)[number];
export type Appearance = (typeof APPEARANCES)[number];

/** How the page is set: the player's choices, and the defaults for the rest. */
export interface Settings extends Rules {
  readonly language: Language;
  /** The language of the words, where it is not that of the interface. */
  readonly wordLanguage?: Language;
  readonly level: Level;
  readonly theme?: string;
  readonly drawing: Drawing;
  readonly layout: KeyboardLayout;
  readonly appearance: Appearance;
  /** Whether clues and finished words are said aloud without being asked for. */
  readonly speaks: boolean;
  /** Short sounds. Until this is chosen, they play in free games and not in lessons. */
  readonly sounds?: boolean;
  readonly largeLetters?: boolean;
  readonly lowerCase?: boolean;
  /** The letters and sounds that the class has been taught. */
  readonly taught?: readonly string[];
  /** Whether a list of built-in words keeps to those. */
  readonly onlyTaught?: boolean;
  /** The name of the voice that says each language's words. */
  readonly voices?: Readonly<Partial<Record<WordLanguage, string>>>;
  /** Where the page is hosted, for links made from a local file. */
  readonly address?: string;
  readonly god: { readonly lives: number | null; readonly length?: number; readonly dictionary: boolean };
}

/** Only what was chosen is stored, so that the rest can follow the browser or be filled by an import. */
export type ChosenSettings = Partial<Omit<Settings, "god">> & { readonly god?: Partial<Settings["god"]> };

const SETTINGS_KEY = "preferences.json";
/** Where the first release kept them. */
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

/** Version 2 stored every field. One at its default is taken as never chosen, but the page keeps its language. */
function keepChoices(settings: Unchecked): Unchecked {
  const changed = (fields: unknown, defaults: object): Unchecked =>
    Object.fromEntries(
      Object.entries(fields as object).filter(([name, value]) => value !== (defaults as Unchecked)[name]),
    );
  const god = changed(settings.god, DEFAULT_SETTINGS.god);
  return { ...changed(settings, DEFAULT_SETTINGS), language: settings.language, god };
}

export const SETTINGS_FORMAT: Format<ChosenSettings> = {
  version: 3,
  upgrades: { 1: (settings) => settings, 2: keepChoices },
  schema: v.partial(
    v.object({
      ...schemas.ruleFields,
      language: schemas.language,
      wordLanguage: schemas.language,
      level: v.picklist(LEVELS),
      theme: schemas.text,
      drawing: v.picklist(DRAWINGS),
      layout: v.picklist(KEYBOARD_LAYOUTS),
      appearance: v.picklist(APPEARANCES),
      speaks: v.boolean(),
      sounds: v.boolean(),
      largeLetters: v.boolean(),
      lowerCase: v.boolean(),
      taught: v.array(schemas.text),
      onlyTaught: v.boolean(),
      voices: v.record(schemas.wordLanguage, v.string()),
      address: schemas.text,
      god: v.partial(
        v.object({ lives: schemas.ruleFields.lives, length: schemas.count, dictionary: v.boolean() }),
      ),
    }),
  ),
};

export function holdsSettings(key: string): boolean {
  return key === SETTINGS_KEY || key === FIRST_SETTINGS_KEY;
}

export async function loadChosenSettings(vault: Vault): Promise<ChosenSettings> {
  const chosen = await vault.load(SETTINGS_KEY, SETTINGS_FORMAT);
  return chosen ?? (await vault.load(FIRST_SETTINGS_KEY, SETTINGS_FORMAT)) ?? {};
}

export async function loadSettings(vault: Vault): Promise<Settings> {
  return withChanges(DEFAULT_SETTINGS, await loadChosenSettings(vault));
}

/** Changes these settings alone, and keeps what other tabs have chosen for the rest. */
export async function changeSettings(vault: Vault, changes: ChosenSettings): Promise<void> {
  const known = await loadChosenSettings(vault.tolerant());
  await vault.update(SETTINGS_KEY, SETTINGS_FORMAT, (latest = known) => withChanges(latest, changes));
}

/** Each choice by its name, with those inside `god` and `voices` counted one by one. */
function choicesOf({ god, voices, ...others }: ChosenSettings): Map<string, string> {
  const groups = Object.entries({ others, god, voices });
  return new Map(
    groups.flatMap(([group, fields]) =>
      Object.entries(fields ?? {})
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [`${group}.${name}`, JSON.stringify(value)]),
    ),
  );
}

/** Takes from a backup each setting that was not chosen here. Those chosen differently here are left. */
export async function adoptSettings(
  vault: Vault,
  offered: ChosenSettings,
): Promise<{ taken: number; left: number; isSaved: boolean }> {
  const known = await loadChosenSettings(vault);
  const [here, there] = [choicesOf(known), [...choicesOf(offered)]];
  const taken = there.filter(([name]) => !here.has(name)).length;
  const left = there.filter(([name, value]) => here.has(name) && here.get(name) !== value).length;
  // A setting that was unset here is an `undefined`, which must not hide the backup's.
  const merge = (latest: ChosenSettings = known): ChosenSettings =>
    withChanges(offered, JSON.parse(JSON.stringify(latest)));
  return {
    taken,
    left,
    isSaved: !taken || (await vault.update(SETTINGS_KEY, SETTINGS_FORMAT, merge)).isSaved,
  };
}

/** `god` and `voices` change field by field, like the settings themselves. */
export function withChanges<Base extends ChosenSettings>(base: Base, changes: ChosenSettings): Base {
  const god = { ...base.god, ...changes.god };
  const voices = changes.voices ? { ...base.voices, ...changes.voices } : base.voices;
  return { ...base, ...changes, god, voices };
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
