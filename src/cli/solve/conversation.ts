import { type View, viewBoard } from "../../core/board.js";
import type { Language } from "../../core/language.js";
import { cellsOf } from "../../core/letters.js";
import type { Rules } from "../../core/rules.js";
import { MAX_WORD_LENGTH } from "../../core/word.js";
import {
  answerRiddle,
  isKnownWord,
  isRiddleLength,
  newRiddle,
  type Riddle,
  undoAnswer,
} from "../../modes/riddle.js";
import type { Thinker } from "../../session/subject.js";
import { describeLives, spellOut } from "../../text/describe.js";
import { drawing } from "../../text/gallows.js";
import { GAME_TEXT } from "../../text/game.js";
import { describeForms, describeSlips, describeSolution, STRATEGY_TEXT } from "../../text/strategy.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import type { LineReader } from "../line-reader.js";
import { print, table } from "../output.js";

interface Conversation {
  readonly thinker: Thinker;
  readonly reader: LineReader;
  readonly language: Language;
  readonly wordLanguage: Language;
  readonly rules: Rules;
  readonly isSpoken: boolean;
}

const UNDO = "<";
const NO = /^(|0|n|no|non)$/i;

/** The computer guesses a person's word. Each step gives the next riddle, or nothing when it is over. */
export async function converse(conversation: Conversation): Promise<void> {
  print(STRATEGY_TEXT[conversation.language].thinkOfWord);
  let riddle = await askLength(conversation);
  while (riddle) riddle = await step(conversation, riddle);
}

async function askLength(conversation: Conversation): Promise<Riddle | undefined> {
  const { reader, language, wordLanguage, rules } = conversation;
  const text = STRATEGY_TEXT[language];
  const answer = await reader.ask(GAME_TEXT[language].labelled(text.askLength, ""));
  if (answer === undefined) return undefined;
  if (isRiddleLength(Number(answer))) return newRiddle(Number(answer), wordLanguage, rules);
  print(text.badLength(MAX_WORD_LENGTH));
  return askLength(conversation);
}

async function step(conversation: Conversation, riddle: Riddle): Promise<Riddle | undefined> {
  const { thinker, reader, language, isSpoken } = conversation;
  const text = STRATEGY_TEXT[language];
  const terminal = TERMINAL_TEXT[language];
  const view = viewBoard(riddle.board);
  process.stdout.write("\n");
  print(
    !isSpoken && drawing(view),
    ...(isSpoken ? [spellOut(view.pattern, language)] : numberedPattern(view)),
  );
  if (view.status === "won") {
    const spellings = await thinker.spell(view);
    print(...describeSolution(view, spellings, language));
    if (spellings.length === 0) return checkWord(conversation, riddle);
    return (await reader.ask(terminal.confirmSolved))?.trim() === UNDO ? undoAnswer(riddle) : undefined;
  }
  const advice = view.status === "playing" ? await thinker.suggest(view) : undefined;
  if (!advice) {
    print(text.stumped);
    return checkWord(conversation, riddle);
  }
  print(
    `${describeLives(view, language)}.`,
    text.candidates(advice.candidates, advice.likeliest),
    [text.askLetter(advice.letter), describeForms(riddle, advice.letter, language)].join(" ").trim(),
  );
  return askPlaces(conversation, riddle, advice.letter);
}

async function askPlaces(
  conversation: Conversation,
  riddle: Riddle,
  letter: string,
): Promise<Riddle | undefined> {
  const text = TERMINAL_TEXT[conversation.language];
  const answer = (await conversation.reader.ask(text.askPlaces))?.trim();
  if (answer === undefined) return undefined;
  if (answer === UNDO) return riddle.board.turns.length > 0 ? undoAnswer(riddle) : askLength(conversation);
  const places = NO.test(answer) ? [] : answer.split(/[\s,;]+/).map((number) => Number(number) - 1);
  const next = answerRiddle(riddle, letter, places);
  if (next.ok) return next.value;
  print(text.badPlaces);
  return askPlaces(conversation, riddle, letter);
}

async function checkWord(
  { thinker, reader, language }: Conversation,
  riddle: Riddle,
): Promise<Riddle | undefined> {
  const word = (
    await reader.ask(`${STRATEGY_TEXT[language].askWord} ${TERMINAL_TEXT[language].undoHint} `)
  )?.trim();
  if (word === UNDO) return undoAnswer(riddle);
  if (word) print(...describeSlips(riddle, word, await isKnownWord(thinker, riddle, word), language));
  return undefined;
}

function numberedPattern({ pattern }: View): string[] {
  const cells = cellsOf(pattern);
  return table([cells, cells.map((_, place) => String(place + 1))]);
}
