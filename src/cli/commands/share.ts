import { readFileSync } from "node:fs";
import { DEFAULT_LESSON_OPTIONS, type Lesson, MAX_TITLE_LENGTH } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { isLocal, linkTo } from "../../share/address.js";
import { makeLessonFile, PLAYER_PATH, pageKind } from "../../share/html.js";
import { makeFragment } from "../../share/link.js";
import { LINK_TEXT } from "../../text/links.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import type { Call } from "../arguments.js";
import { readListFile, reportSkipped } from "../list-file.js";
import { print, warn } from "../output.js";
import { terminalQr } from "../terminal-qr.js";
import { UsageError } from "../usage-error.js";
import { writeOutput } from "../user-files.js";
import { PAGE_FOLDER, wordFileReader } from "../word-files.js";

export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const text = LINK_TEXT[language];
  if (!flags.list) throw new UsageError((usage) => usage.needs("pendu share", "--list"));
  if (!flags.base && !flags.html)
    throw new UsageError((usage) => usage.needs("pendu share", usage.oneOf(["--base", "--html"])));
  const lesson = await readLesson(flags.list, call);
  const made = flags.html
    ? await makeLessonFile(readFileSync(new URL(PLAYER_PATH, PAGE_FOLDER), "utf8"), lesson, wordFileReader())
    : makeFragment(lesson);
  if (!made.ok) throw new UsageError(() => text.listTooLarge);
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

async function readLesson(path: string, call: Call): Promise<Lesson> {
  const { flags, language } = call;
  const list = await readListFile(path, call);
  reportSkipped(list, language);
  const {
    lives = DEFAULT_LESSON_OPTIONS.lives,
    accents = DEFAULT_LESSON_OPTIONS.accents,
    drawing = DEFAULT_LESSON_OPTIONS.drawing,
  } = flags;
  return {
    title: printable((flags.title ?? list.title).slice(0, MAX_TITLE_LENGTH)),
    language,
    entries: list.entries,
    options: {
      lives,
      accents,
      drawing,
      shuffled: flags.shuffle ?? false,
      lowerCase: flags["lower-case"] ?? false,
      cluesShown: flags["show-clues"] ?? false,
    },
  };
}
