import { readFileSync } from "node:fs";
import { DEFAULT_LESSON_OPTIONS, type Lesson, MAX_TITLE_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { isLocal, linkTo } from "../../share/address.js";
import { makeLessonFile, PLAYER_PATH, pageKind } from "../../share/html.js";
import { makeFragment } from "../../share/link.js";
import { GAME_TEXT } from "../../text/game.js";
import { LINK_TEXT } from "../../text/links.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { findTheme, loadCatalog } from "../../words/catalog.js";
import type { Call } from "../arguments.js";
import { chooseWords } from "../chosen-words.js";
import { reportSkipped } from "../list-file.js";
import { print, warn } from "../output.js";
import { builtInLanguage } from "../selection.js";
import { terminalQr } from "../terminal-qr.js";
import { UsageError } from "../usage-error.js";
import { writeOutput } from "../user-files.js";
import { PAGE_FOLDER, wordFileReader } from "../word-files.js";

export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const text = LINK_TEXT[language];
  if (!flags.base && !flags.html)
    throw new UsageError((usage) => usage.needs("pendu share", usage.oneOf(["--base", "--html"])));
  const lesson = await readLesson(call);
  const made = flags.html
    ? await makeLessonFile(readFileSync(new URL(PLAYER_PATH, PAGE_FOLDER), "utf8"), lesson, wordFileReader())
    : makeFragment(lesson);
  if (!made.ok) throw new UsageError((usage) => `${text.listTooLarge} ${usage.tryCount}`);
  if (flags.html) {
    await writeOutput(flags.html, made.value, (present) => pageKind(String(present)) === "lesson");
    print(TERMINAL_TEXT[language].written(printable(flags.html)));
  } else if (flags.base) {
    // Only the link goes to standard output, where a script can take it.
    const link = linkTo(flags.base, made.value);
    print(link);
    if (isLocal(link)) return warn(text.localOnly);
    const code = terminalQr(link);
    if (!code || process.stderr.isTTY) warn(code ?? text.tooLongForQr);
    warn(text.notEncrypted);
  }
}

/** Built-in words are named after their theme, or else their level. */
async function builtInTitle(call: Call): Promise<string> {
  const { theme, level = "easy" } = call.flags;
  if (!theme) return GAME_TEXT[call.language].levels[level];
  return findTheme(await loadCatalog(wordFileReader(), builtInLanguage(call)), theme)?.name ?? theme;
}

async function readLesson(call: Call): Promise<Lesson> {
  const { flags, language, wordLanguage } = call;
  const { entries, list } = await chooseWords(call);
  if (list) reportSkipped(list, language);
  const title = flags.title ?? list?.title ?? (await builtInTitle(call));
  const {
    lives = DEFAULT_LESSON_OPTIONS.lives,
    accents = DEFAULT_LESSON_OPTIONS.accents,
    drawing = DEFAULT_LESSON_OPTIONS.drawing,
  } = flags;
  return {
    title: printable(title.slice(0, MAX_TITLE_LENGTH)),
    language: wordLanguage,
    interfaceLanguage: language,
    // A built-in word's theme is an id, which no pupil should read.
    entries: list ? entries : entries.map((entry) => ({ ...entry, theme: undefined })),
    options: {
      lives,
      accents,
      drawing,
      shuffled: flags.shuffle ?? false,
      lowerCase: flags["lower-case"] ?? false,
      help: {
        ...DEFAULT_LESSON_OPTIONS.help,
        ...(flags.level === "first" && { picture: "given" }),
        ...(flags["show-clues"] && { clue: "given", picture: "given" }),
      },
      asksResults: false,
    },
  };
}
