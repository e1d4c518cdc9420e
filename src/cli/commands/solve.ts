import { hasBuiltInWords } from "../../core/language.js";
import { accentsIn } from "../../core/letters.js";
import { makeRules } from "../../core/rules.js";
import type { Pool } from "../../session/subject.js";
import type { Call } from "../arguments.js";
import { withLineReader } from "../line-reader.js";
import { readListToPlay } from "../list-file.js";
import { builtInLanguage } from "../selection.js";
import { thinkHere } from "../services.js";
import { converse } from "../solve/conversation.js";
import { answerQuestions } from "../solve/json.js";

export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const rules = makeRules(flags);
  const list = flags.list === undefined ? undefined : await readListToPlay(flags.list, call);
  const pool: Pool = list
    ? { words: list.entries.map(({ word }) => word) }
    : { language: builtInLanguage(call) };
  const listLanguage = list?.language ?? call.wordLanguage;
  const thinker = await thinkHere({
    pool,
    accents: accentsIn(listLanguage, rules.accents),
    lettersOnly: !flags.json,
  });
  const wordLanguage = hasBuiltInWords(listLanguage) ? listLanguage : language;
  await withLineReader((reader) =>
    flags.json
      ? answerQuestions(thinker, reader, language)
      : converse({ thinker, reader, language, wordLanguage, rules, isSpoken: flags["no-drawing"] ?? false }),
  );
}
