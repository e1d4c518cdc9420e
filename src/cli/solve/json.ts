import * as v from "valibot";
import type { Language } from "../../core/language.js";
import { cellsOf, isLetter } from "../../core/letters.js";
import { fail, ok, type Result } from "../../core/result.js";
import { MAX_LIVES } from "../../core/rules.js";
import { MAX_WORD_LENGTH } from "../../core/word.js";
import type { Thinker } from "../../session/subject.js";
import type { Question } from "../../strategy/candidates.js";
import { USAGE_TEXT, type UsageText } from "../../text/usage.js";
import type { LineReader } from "../line-reader.js";
import { printJson } from "../output.js";

type Problem = keyof UsageText["question"];

/** A word of 60 ligatures has 120 blanks. */
const MAX_PATTERN_LENGTH = 2 * MAX_WORD_LENGTH;

const LETTER = v.pipe(
  v.string(),
  v.check((text) => cellsOf(text).length === 1 && isLetter(text)),
);

const QUESTION = v.object({
  pattern: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_PATTERN_LENGTH)),
  missed: v.optional(v.array(LETTER)),
  missedWords: v.optional(v.array(v.string())),
  lives: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_LIVES))),
});

const PROBLEMS: Record<string, Problem> = {
  pattern: "bad-pattern",
  missed: "bad-missed",
  missedWords: "bad-missed",
  lives: "bad-lives",
};

function parseQuestion(line: string): Result<Question, Problem> {
  const parsed = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), QUESTION), line);
  return parsed.success
    ? ok(parsed.output)
    : fail(PROBLEMS[String(parsed.issues[0].path?.[0].key)] ?? "bad-json");
}

/** Answers each line on its own: see docs/command-line.md. */
export async function answerQuestions(
  thinker: Thinker,
  reader: LineReader,
  language: Language,
): Promise<void> {
  for (let line = await reader.next(); line !== undefined; line = await reader.next()) {
    const question = parseQuestion(line);
    const advice = question.ok ? await thinker.suggest(question.value) : undefined;
    const error = question.ok ? "nothing-to-guess" : question.problem;
    if (advice) printJson({ letter: advice.letter, candidates: advice.candidates });
    else printJson({ error, message: USAGE_TEXT[language].question[error] });
  }
}
