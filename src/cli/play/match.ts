import type { Language } from "../../core/language.js";
import { makeRules } from "../../core/rules.js";
import { parseWord } from "../../core/word.js";
import { DAILY_RULES, openDaily } from "../../modes/daily.js";
import {
  builtInDealer,
  type Dealer,
  godDealer,
  lessonDealer,
  listDealer,
  wordDealer,
} from "../../session/dealers.js";
import type { RoundView } from "../../session/round.js";
import { type Services, Session } from "../../session/session.js";
import { GAME_TEXT } from "../../text/game.js";
import { dayOf } from "../../words/days.js";
import type { Call } from "../arguments.js";
import { builtInLanguage, filterList, selectionOf } from "../selection.js";
import { UsageError } from "../usage-error.js";
import { wordFileReader } from "../word-files.js";

/** A session whose first game is dealt. */
export interface Match {
  readonly session: Session;
  readonly language: Language;
  view(): RoundView;
  /** Deals the next game. Absent when there is only one, as for the daily word. */
  readonly next?: () => Promise<void>;
}

export async function openMatch(call: Call, services: Services): Promise<Match> {
  const { flags, language } = call;
  const slot = flags.daily && `daily-${builtInLanguage(call)}`;
  const session = new Session(services, { seed: flags.seed, slot });
  const match = { session, language, view: () => session.view as RoundView };
  if (flags.daily) {
    for (const rule of ["lives", "accents"] as const) {
      const isOther = flags[rule] !== undefined && flags[rule] !== DAILY_RULES[rule];
      if (isOther) throw new UsageError((text) => text.conflict("--daily", `--${rule}`));
    }
    await openDaily(session, wordFileReader(), builtInLanguage(call), dayOf(services.now()));
    return match;
  }
  const dealer = await dealerOf(call, services);
  await session.start(dealer);
  return flags.word && !flags.streak ? match : { ...match, next: () => session.start(dealer) };
}

async function dealerOf(call: Call, { think }: Services): Promise<Dealer> {
  const { flags, language } = call;
  const rules = makeRules(flags);
  if (flags.link) return linkDealer(flags.link, language);
  if (flags.word) {
    const word = parseWord(flags.word);
    const text = GAME_TEXT[language];
    if (!word.ok) throw new UsageError(() => text.badWord(text.wordProblem[word.problem]));
    return wordDealer({ word: word.value }, language, rules);
  }
  if (flags.list) {
    const { readListToPlay } = await import("../list-file.js");
    const entries = filterList((await readListToPlay(flags.list, call)).entries, call);
    if (!flags.god) return listDealer(entries, language, rules);
    return godDealer(
      think,
      { language, length: flags.length },
      rules,
      entries.map(({ word }) => word),
    );
  }
  const selection = await selectionOf(call);
  return flags.god ? godDealer(think, selection, rules) : builtInDealer(wordFileReader(), selection, rules);
}

async function linkDealer(link: string, language: Language): Promise<Dealer> {
  const [{ parseLink }, { LINK_TEXT }] = await Promise.all([
    import("../../share/link.js"),
    import("../../text/links.js"),
  ]);
  const lesson = parseLink(link);
  if (!lesson.ok) throw new UsageError(() => LINK_TEXT[language].problem[lesson.problem]);
  return lessonDealer(lesson.value);
}
