import type { Language, WordLanguage } from "./language.js";
import type { Rules } from "./rules.js";
import { type Entry, printable } from "./word.js";

export const DRAWINGS = ["gallows", "snowman", "flower"] as const;

export type Drawing = (typeof DRAWINGS)[number];

/** What can point at a word without giving a letter. */
export const AIDS = ["picture", "clue", "spokenWord"] as const;

export type Aid = (typeof AIDS)[number];

/** When a player gets an aid: at once, on request, or not before the game is over. */
export const OFFERS = ["given", "asked", "never"] as const;

export type Offer = (typeof OFFERS)[number];

export interface Help extends Readonly<Record<Aid, Offer>> {
  readonly firstLetter: boolean;
  /** Whether « Coup de pouce » exists. */
  readonly nudge: boolean;
  /** Whether the game opens with one try at writing the word. */
  readonly write?: boolean;
  /** Whether that try must have the article too, which is then hidden. */
  readonly article?: boolean;
}

/** The help of a game that no teacher has set. */
export const FREE_HELP: Help = {
  picture: "asked",
  clue: "asked",
  spokenWord: "never",
  firstLetter: false,
  nudge: true,
};

export const PRESETS = ["discover", "practise", "dictation"] as const;

export type Preset = (typeof PRESETS)[number];

/** None has « Coup de pouce », with which a pupil can win without reading. */
export const PRESET_HELP: Readonly<Record<Preset, Help>> = {
  discover: { picture: "given", clue: "given", spokenWord: "asked", firstLetter: true, nudge: false },
  practise: { ...FREE_HELP, nudge: false },
  // The clue tells « ver » from « verre ».
  dictation: {
    picture: "never",
    clue: "asked",
    spokenWord: "given",
    firstLetter: false,
    nudge: false,
    write: true,
  },
};

/** The preset that gives exactly this help, if any. Asking for the article goes with any of them. */
export function presetOf(help: Help): Preset | undefined {
  const settings = Object.keys(PRESET_HELP.dictation) as (keyof Help)[];
  const isSame = (other: Help): boolean =>
    settings.every((key) => (other[key] ?? false) === (help[key] ?? false));
  return PRESETS.find((preset) => isSame(PRESET_HELP[preset]));
}

/** What a teacher decides for a list. */
export interface LessonOptions extends Rules {
  readonly drawing: Drawing;
  readonly shuffled: boolean;
  readonly lowerCase: boolean;
  readonly help: Help;
  /** Whether pupils give their name and hand in their results. */
  readonly asksResults: boolean;
}

/** Words to play once each, with their rules: what a link or an HTML file carries. */
export interface Lesson {
  /** The assignment's: it stays the same when a word, a clue or a rule is corrected. Without one, the words identify it. */
  readonly id?: string;
  /** From 1. It goes up with each correction. */
  readonly version?: number;
  /** For each entry, the name that it keeps through corrections. Without these, the words are the names. */
  readonly items?: readonly string[];
  /** Tells a class's tablet which pupils to offer. It is never a name. */
  readonly classTag?: string;
  readonly title: string;
  readonly language: WordLanguage;
  /** The language of the page around the words, where the teacher has chosen it. */
  readonly interfaceLanguage?: Language;
  readonly entries: readonly Entry[];
  readonly options: LessonOptions;
  /** Set when this is one player's word for another, which the statistics keep apart. */
  readonly duel?: boolean;
}

export const MAX_TITLE_LENGTH = 100;

/** Any text, made fit to be a title. */
export function toTitle(text: string): string {
  return printable(text.slice(0, MAX_TITLE_LENGTH));
}

/** Of a pupil or a team. */
export const MAX_NAME_LENGTH = 30;

export const DEFAULT_LESSON_OPTIONS: LessonOptions = {
  lives: 9,
  accents: "fold",
  drawing: "gallows",
  shuffled: false,
  lowerCase: false,
  help: PRESET_HELP.practise,
  asksResults: false,
};
