import type { Language } from "../../core/language.js";
import { accentsIn } from "../../core/letters.js";
import { makeRules } from "../../core/rules.js";
import { parseWord } from "../../core/word.js";
import { classicMode, listMode, wordMode } from "../../modes/classic.js";
import { DAILY_RULES, dailyMode } from "../../modes/daily.js";
import { godMode } from "../../modes/god.js";
import { lessonMode } from "../../modes/lesson.js";
import type { Mode } from "../../session/mode.js";
import { Session } from "../../session/session.js";
import type { RoundView } from "../../session/view.js";
import { GAME_TEXT } from "../../text/game.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import type { Call } from "../arguments.js";
import { builtInLanguage, filterList, selectionOf } from "../selection.js";
import type { TerminalServices } from "../services.js";
import { UsageError } from "../usage-error.js";
import { wordFileReader } from "../word-files.js";
import { type Commentary, dailyCommentary, godCommentary } from "./commentary.js";

/** A session whose first round is dealt, and the language to tell it in. */
export interface Play {
  readonly session: Session;
  readonly language: Language;
  readonly commentary: Commentary;
  view(): RoundView;
  next(): Promise<void>;
}

/** Only the daily word is taken up again by a later run. Nothing when there is no word to play. */
export async function startPlay(call: Call, services: TerminalServices): Promise<Play | undefined> {
  const { flags, language } = call;
  const [mode, commentary = {}] = await modeOf(call, services);
  const session = new Session(services, mode, {
    seed: flags.seed,
    takesAnyLetter: true,
    isFleeting: !flags.daily,
  });
  async function next(): Promise<void> {
    await session.next();
    if (flags["show-clues"]) await session.askClue();
  }
  await session.open();
  await next();
  return session.view && { session, language, commentary, view: () => session.view as RoundView, next };
}

async function modeOf(call: Call, services: TerminalServices): Promise<[Mode, Commentary?]> {
  const { flags, language, wordLanguage } = call;
  const chosen = makeRules(flags);
  const rules = { ...chosen, help: { write: flags.write } };
  if (flags.link) return [await linkMode(flags.link, language)];
  if (flags.revise) {
    const { reviseMode } = await import("../../modes/revise.js");
    return [
      reviseMode(wordFileReader(), services, rules, flags["word-lang"]),
      { title: TERMINAL_TEXT[language].revision },
    ];
  }
  if (flags.daily) {
    for (const rule of ["lives", "accents"] as const) {
      const isOther = flags[rule] !== undefined && flags[rule] !== DAILY_RULES[rule];
      if (isOther) throw new UsageError((text) => text.conflict("--daily", `--${rule}`));
    }
    return [dailyMode(wordFileReader(), builtInLanguage(call), services), dailyCommentary(language)];
  }
  if (flags.word) {
    const word = parseWord(flags.word);
    const text = GAME_TEXT[language];
    if (!word.ok) throw new UsageError(() => text.badWord(text.wordProblem[word.problem]));
    return [wordMode({ word: word.value }, wordLanguage, rules, flags.streak ?? false)];
  }
  if (flags.list) {
    const { readListToPlay } = await import("../list-file.js");
    const list = await readListToPlay(flags.list, call);
    const entries = await filterList(list.entries, call);
    if (!flags.god) return [listMode(entries, list.language, rules)];
    const words = entries.map(({ word }) => word);
    const godRules = { ...chosen, accents: accentsIn(list.language, chosen.accents) };
    const god = godMode(
      wordFileReader(),
      services.think,
      { language, length: flags.length },
      godRules,
      words,
    );
    return [god, godCommentary(language)];
  }
  // The dictionary has no clues, so nothing would say which word to write.
  if (flags.write && flags.level === "dictionary")
    throw new UsageError((text) => text.conflict("--write", "--level dictionary"));
  const selection = await selectionOf(call);
  return flags.god
    ? [godMode(wordFileReader(), services.think, selection, rules), godCommentary(language)]
    : [classicMode(wordFileReader(), selection, rules)];
}

async function linkMode(link: string, language: Language): Promise<Mode> {
  const [{ parseLink }, { LINK_TEXT }] = await Promise.all([
    import("../../share/link.js"),
    import("../../text/links.js"),
  ]);
  const lesson = parseLink(link);
  if (!lesson.ok) throw new UsageError(() => LINK_TEXT[language].problem[lesson.problem]);
  return lessonMode(lesson.value);
}
