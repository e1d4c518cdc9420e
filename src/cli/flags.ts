import { LANGUAGES, WORD_LANGUAGES } from "../core/language.js";
import { DRAWINGS, OFFERS, PRESETS } from "../core/lesson.js";
import { isValidLives, MAX_LIVES } from "../core/rules.js";
import { MAX_WORD_LENGTH, parseWord } from "../core/word.js";
import { LAYOUTS } from "../lists/sheet.js";
import type { UsageText } from "../text/usage.js";
import { LEVELS } from "../words/files.js";

/** How a flag's value is read: `parse` gives nothing for a bad one, and `expected` says what was wanted. */
export interface ValueReader<Value> {
  parse(text: string): Value | undefined;
  expected(text: UsageText): string;
}

const MAX_COUNT = 1_000_000;

const SWITCH = true;
const ANY_TEXT: ValueReader<string> = { parse: (text) => text, expected: () => "" };

function oneOf<const Choice extends string>(choices: readonly Choice[]): ValueReader<Choice> {
  return {
    parse: (text) => choices.find((choice) => choice === text),
    expected: (text) => text.oneOf(choices),
  };
}

function wholeNumber(min: number, max: number): ValueReader<number> {
  return {
    parse: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
    expected: (text) => text.range(min, max),
  };
}

const LIVES: ValueReader<number | null> = {
  parse(text: string): number | null | undefined {
    if (text === "unlimited") return null;
    return /^\d+$/.test(text) && isValidLives(Number(text)) ? Number(text) : undefined;
  },
  expected: (text) => text.livesRange(MAX_LIVES),
};

const LETTERS: ValueReader<string> = {
  parse(text: string): string | undefined {
    const letters = parseWord(text);
    // « ou,on » asks for two groups, and would match no word.
    return letters.ok && !/[,;]/.test(text) ? letters.value : undefined;
  },
  expected: (text) => text.someLetters,
};

const HEADER: ValueReader<number | "none"> = {
  parse: (text) => (text === "none" ? text : wholeNumber(1, Number.MAX_SAFE_INTEGER).parse(text)),
  expected: (text) => text.aHeader,
};

const ADDRESS: ValueReader<string> = {
  parse: (text) => (/^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : undefined),
  expected: (text) => text.anAddress,
};

const FILTER: ValueReader<{ column: string; value: string }> = {
  parse(text: string): { column: string; value: string } | undefined {
    const [, column, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    return column === undefined ? undefined : { column, value };
  },
  expected: (text) => text.aFilter,
};

export const FLAGS = {
  lang: oneOf(LANGUAGES),
  "word-lang": oneOf(WORD_LANGUAGES),
  help: SWITCH,
  version: SWITCH,
  word: ANY_TEXT,
  list: ANY_TEXT,
  daily: SWITCH,
  link: ANY_TEXT,
  level: oneOf(LEVELS),
  theme: ANY_TEXT,
  length: wholeNumber(1, MAX_WORD_LENGTH),
  letters: LETTERS,
  pictured: SWITCH,
  sound: ANY_TEXT,
  taught: ANY_TEXT,
  count: wholeNumber(1, MAX_COUNT),
  lives: LIVES,
  accents: oneOf(["fold", "strict"]),
  write: SWITCH,
  revise: SWITCH,
  god: SWITCH,
  streak: SWITCH,
  seed: ANY_TEXT,
  "no-drawing": SWITCH,
  review: SWITCH,
  plain: SWITCH,
  json: SWITCH,
  column: ANY_TEXT,
  "clue-column": ANY_TEXT,
  separator: ANY_TEXT,
  encoding: ANY_TEXT,
  layout: oneOf(LAYOUTS),
  header: HEADER,
  where: FILTER,
  sheet: ANY_TEXT,
  "first-form": SWITCH,
  doubtful: SWITCH,
  base: ADDRESS,
  html: ANY_TEXT,
  scorm: ANY_TEXT,
  print: ANY_TEXT,
  title: ANY_TEXT,
  drawing: oneOf(DRAWINGS),
  shuffle: SWITCH,
  "lower-case": SWITCH,
  "show-clues": SWITCH,
  preset: oneOf(PRESETS),
  "offer-picture": oneOf(OFFERS),
  "offer-clue": oneOf(OFFERS),
  "offer-voice": oneOf(OFFERS),
  "first-letter": SWITCH,
  nudge: SWITCH,
  results: SWITCH,
  port: wholeNumber(0, 65_535),
  host: ANY_TEXT,
  "no-open": SWITCH,
  export: ANY_TEXT,
  import: ANY_TEXT,
  erase: SWITCH,
} as const;

export type Flag = keyof typeof FLAGS;

/** The flags of one call, each with its value already checked. */
export type Flags = {
  readonly [Name in Flag]?: (typeof FLAGS)[Name] extends ValueReader<infer Value> ? Value : true;
};

export const GLOBAL_FLAGS: readonly Flag[] = ["lang", "help", "version"];

/** These mean nothing without `--list`. */
export const LIST_FLAGS: readonly Flag[] = [
  "column",
  "clue-column",
  "separator",
  "encoding",
  "layout",
  "header",
  "where",
  "sheet",
  "first-form",
  "doubtful",
];

/** These choose among the built-in words; `length`, `letters` and `pictured` also among those of a list. */
export const CHOICE_FLAGS: readonly Flag[] = [
  "level",
  "theme",
  "length",
  "letters",
  "pictured",
  "sound",
  "taught",
];

const WORD_FLAGS: readonly Flag[] = ["list", ...LIST_FLAGS, ...CHOICE_FLAGS, "word-lang"];
const DRAW_FLAGS: readonly Flag[] = ["count", "seed"];
const RULE_FLAGS: readonly Flag[] = ["lives", "accents"];
const DISPLAY_FLAGS: readonly Flag[] = ["no-drawing", "plain", "json"];
const LESSON_FLAGS: readonly Flag[] = ["title", "drawing", "shuffle", "lower-case", "results"];
const HELP_FLAGS: readonly Flag[] = [
  "preset",
  "offer-picture",
  "offer-clue",
  "offer-voice",
  "show-clues",
  "first-letter",
  "nudge",
  "write",
];

export const COMMAND_FLAGS = {
  play: [
    ...WORD_FLAGS,
    ...RULE_FLAGS,
    ...DISPLAY_FLAGS,
    "word",
    "daily",
    "link",
    "god",
    "streak",
    "seed",
    "review",
    "show-clues",
    "write",
    "revise",
  ],
  solve: ["list", ...LIST_FLAGS, ...RULE_FLAGS, ...DISPLAY_FLAGS, "word-lang"],
  words: [...WORD_FLAGS, ...DRAW_FLAGS, "json"],
  themes: ["level", "word-lang"],
  share: [
    ...WORD_FLAGS,
    ...DRAW_FLAGS,
    ...RULE_FLAGS,
    ...LESSON_FLAGS,
    ...HELP_FLAGS,
    "base",
    "html",
    "scorm",
    "print",
  ],
  web: ["port", "host", "no-open", "export", "base"],
  stats: ["json", "export", "import", "erase"],
} satisfies Record<string, readonly Flag[]>;

export type Command = keyof typeof COMMAND_FLAGS;

/** Each flag here contradicts those in its list. */
export const CONFLICTS: Partial<Record<Flag, readonly Flag[]>> = {
  word: ["list", "daily", "link", ...CHOICE_FLAGS, "god"],
  list: ["daily", "link", "level", "theme"],
  daily: ["link", ...CHOICE_FLAGS, "god", "streak", "seed"],
  link: [...CHOICE_FLAGS, "god", "lives", "accents", "word-lang"],
  json: ["plain", "streak", "no-drawing", "review", "export", "import", "erase"],
  god: ["show-clues"],
  write: ["god", "daily", "link"],
  revise: ["word", "list", "daily", "link", "god", ...CHOICE_FLAGS, "seed"],
  print: ["html", "scorm"],
  scorm: ["base", "html", "results"],
  "show-clues": ["offer-picture", "offer-clue"],
  export: ["port", "host", "no-open", "import", "erase"],
  import: ["erase"],
};
