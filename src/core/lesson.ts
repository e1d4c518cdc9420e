import type { Language } from "./language.js";
import type { Rules } from "./rules.js";
import type { Entry } from "./word.js";

export const DRAWINGS = ["gallows", "snowman", "flower"] as const;

export type Drawing = (typeof DRAWINGS)[number];

/** What a teacher decides for a list. */
export interface LessonOptions extends Rules {
  readonly drawing: Drawing;
  readonly shuffled: boolean;
  readonly lowerCase: boolean;
  readonly cluesShown: boolean;
}

/** Words to play once each, with their rules: what a link or an HTML file carries. */
export interface Lesson {
  readonly title: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
  readonly options: LessonOptions;
  /** Set when this is one player's word for another, which the statistics keep apart. */
  readonly duel?: boolean;
}

export const MAX_TITLE_LENGTH = 100;

export const DEFAULT_LESSON_OPTIONS: LessonOptions = {
  lives: 9,
  accents: "fold",
  drawing: "gallows",
  shuffled: false,
  lowerCase: false,
  cluesShown: false,
};
