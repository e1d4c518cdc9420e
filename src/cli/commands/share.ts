import { readFileSync } from "node:fs";
import type { Language } from "../../core/language.js";
import { DEFAULT_LESSON_OPTIONS, type Help, type Lesson, PRESET_HELP, toTitle } from "../../core/lesson.js";
import { printable } from "../../core/word.js";
import { isLocal, linkTo } from "../../share/address.js";
import { makeLessonFile, pageKind, playerPath } from "../../share/html.js";
import { makeFragment } from "../../share/link.js";
import { isSheet, makeSheet } from "../../share/print/sheet.js";
import { isPackage, makePackage } from "../../share/scorm/package.js";
import { GAME_TEXT } from "../../text/game.js";
import { LINK_TEXT } from "../../text/links.js";
import { PRINT_TEXT } from "../../text/print.js";
import { titleBySound } from "../../text/sound-title.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import { findTheme, loadCatalog } from "../../words/catalog.js";
import { isBySound } from "../../words/selection.js";
import type { Call } from "../arguments.js";
import { chooseWords } from "../chosen-words.js";
import type { Flags } from "../flags.js";
import { reportSkipped } from "../list-file.js";
import { print, warn } from "../output.js";
import { builtInLanguage, selectionOf } from "../selection.js";
import { terminalQr } from "../terminal-qr.js";
import { UsageError } from "../usage-error.js";
import { writeOutput } from "../user-files.js";
import { PAGE_FOLDER, wordFileReader } from "../word-files.js";

export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const path = flags.html ?? flags.scorm;
  if (flags.print) return writeSheet(flags.print, await readLesson(call), call);
  if (flags.base && !path) return printLink(flags.base, await readLesson(call), language);
  if (!path)
    throw new UsageError((usage) =>
      usage.needs("pendu share", usage.oneOf(["--base", "--html", "--scorm", "--print"])),
    );
  const lesson = await readLesson(call);
  const player = readFileSync(
    new URL(playerPath(flags.scorm ? "scorm" : "lesson", language), PAGE_FOLDER),
    "utf8",
  );
  const made = await (flags.scorm
    ? makePackage(player, lesson, wordFileReader())
    : makeLessonFile(player, lesson, wordFileReader(), flags.base));
  if (!made.ok) throw tooLarge(language);
  await writeOutput(
    path,
    made.value,
    flags.scorm ? isPackage : (present) => pageKind(String(present)) === "lesson",
  );
  print(TERMINAL_TEXT[language].written(printable(path)));
  if (flags.results) warn(LINK_TEXT[language].whereResultsGo);
}

function tooLarge(language: Language): UsageError {
  return new UsageError((usage) => `${LINK_TEXT[language].listTooLarge} ${usage.tryCount}`);
}

/** Only the link goes to standard output, where a script can take it. */
function printLink(base: string, lesson: Lesson, language: Language): void {
  const text = LINK_TEXT[language];
  const fragment = makeFragment(lesson);
  if (!fragment.ok) throw tooLarge(language);
  const link = linkTo(base, fragment.value);
  print(link);
  if (lesson.options.asksResults) warn(text.whereResultsGo);
  if (isLocal(link)) {
    warn(text.localOnly);
    return;
  }
  const code = terminalQr(link);
  if (!code || process.stderr.isTTY) warn(code ?? text.tooLongForQr);
  warn(text.notEncrypted);
}

/** With `--base`, the sheet has a QR code that leads to the same lesson. */
async function writeSheet(path: string, lesson: Lesson, { flags, language }: Call): Promise<void> {
  const fragment = makeFragment(lesson);
  const link = flags.base && fragment.ok ? linkTo(flags.base, fragment.value) : undefined;
  const sheet = await makeSheet(lesson, PRINT_TEXT[language].sheet, wordFileReader(), link);
  await writeOutput(path, sheet.html, (present) => isSheet(String(present)));
  print(TERMINAL_TEXT[language].written(printable(path)));
  if (flags.base && (!link || sheet.isLinkTooLong)) warn(PRINT_TEXT[language].noCode);
  if (link && isLocal(link)) warn(LINK_TEXT[language].localOnly);
}

/** A preset, with whatever the other flags change in it. */
function helpOf(flags: Flags): Help {
  const preset = PRESET_HELP[flags.preset ?? "practise"];
  const shown = flags["show-clues"] && "given";
  const forBeginners = (flags.level === "first" || isBySound(flags)) && !flags.preset ? "given" : undefined;
  return {
    picture: flags["offer-picture"] ?? shown ?? forBeginners ?? preset.picture,
    clue: flags["offer-clue"] ?? shown ?? preset.clue,
    spokenWord: flags["offer-voice"] ?? preset.spokenWord,
    firstLetter: flags["first-letter"] ?? preset.firstLetter,
    nudge: flags.nudge ?? preset.nudge,
    write: flags.write ?? preset.write,
  };
}

/** Built-in words are named after their sound or their theme, or else their level. */
async function builtInTitle(call: Call): Promise<string> {
  const { theme, level = "easy" } = call.flags;
  const name = theme && findTheme(await loadCatalog(wordFileReader(), builtInLanguage(call)), theme)?.name;
  if (isBySound(call.flags)) return titleBySound(await selectionOf(call), call.language, name);
  return name ?? GAME_TEXT[call.language].levels[level];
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
    version: 1,
    title: toTitle(title),
    language: list?.language ?? wordLanguage,
    interfaceLanguage: language,
    // A built-in word's theme is an id, which no pupil should read.
    entries: list ? entries : entries.map((entry) => ({ ...entry, theme: undefined })),
    options: {
      lives,
      accents,
      drawing,
      shuffled: flags.shuffle ?? false,
      lowerCase: flags["lower-case"] ?? false,
      help: helpOf(flags),
      asksResults: flags.results ?? false,
    },
  };
}
