import * as v from "valibot";
import type { Language } from "../core/language.js";
import { DEFAULT_LESSON_OPTIONS, DRAWINGS, type Drawing, type LessonOptions } from "../core/lesson.js";
import { DEFAULT_LIVES, type Rules } from "../core/rules.js";
import * as schemas from "./schemas.js";
import type { Format } from "./vault.js";
import { LEVELS, type Level } from "../words/files.js";

const LAYOUTS = ["abc", "azerty", "qwerty"] as const;
export const APPEARANCES = ["system", "light", "dark", "contrast"] as const;

export type Layout = (typeof LAYOUTS)[number];
export type Appearance = (typeof APPEARANCES)[number];

/** A player's choices on the page. */
export interface Settings extends Rules {
  readonly language: Language;
  readonly level: Level;
  readonly theme?: string;
  readonly drawing: Drawing;
  readonly layout: Layout;
  readonly appearance: Appearance;
  readonly god: { readonly lives: number | null; readonly length?: number; readonly dictionary: boolean };
}

export const SETTINGS_KEY = "settings.json";

export const DEFAULT_SETTINGS: Settings = {
  language: "fr",
  level: "easy",
  lives: DEFAULT_LESSON_OPTIONS.lives,
  accents: "fold",
  drawing: "gallows",
  layout: "abc",
  appearance: "system",
  god: { lives: DEFAULT_LIVES, dictionary: false },
};

export const SETTINGS_FORMAT: Format<Settings> = {
  version: 1,
  schema: v.object({
    ...schemas.ruleFields,
    language: schemas.language,
    level: v.picklist(LEVELS),
    theme: v.optional(schemas.text),
    drawing: v.picklist(DRAWINGS),
    layout: v.picklist(LAYOUTS),
    appearance: v.picklist(APPEARANCES),
    god: v.object({
      lives: schemas.ruleFields.lives,
      length: v.optional(schemas.count),
      dictionary: v.boolean(),
    }),
  }),
};

export function rulesOf({ lives, accents }: Settings): Rules {
  return { lives, accents };
}

/** For a lesson that a player makes: their own rules and drawing. */
export function lessonOptionsOf(settings: Settings): LessonOptions {
  return { ...DEFAULT_LESSON_OPTIONS, ...rulesOf(settings), drawing: settings.drawing };
}
