import { articlesOf } from "../core/articles.js";
import { hitsOf, mustWrite, type View } from "../core/board.js";
import { view } from "../core/game.js";
import type { WordLanguage } from "../core/language.js";
import type { Aid, Help, Offer } from "../core/lesson.js";
import { wordKey } from "../core/letters.js";
import type { Rules } from "../core/rules.js";
import { spellingToLearn, writingKeys } from "../core/writing.js";
import { maskClue } from "../lists/mask.js";
import type { ModeName } from "../storage/history.js";
import { gameOf, type Round } from "../storage/round.js";
import type { Level } from "../words/files.js";
import type { WordEntry } from "../words/levels.js";
import type { Remarks } from "./mode.js";
import { wholeClue } from "./speech.js";

/** What goes with a word without being the word. */
export type Hint = Pick<WordEntry, "theme" | "clue" | "partOfSpeech" | "picture" | "translation">;

/** What the player may ask for now. */
interface Offers {
  readonly clue: boolean;
  readonly spokenWord: Offer;
  readonly nudge: boolean;
  readonly review: boolean;
}

/** All that a front end may draw. Like a `View`, it lacks the word until the game is over. */
export interface RoundView extends View, Remarks {
  readonly id: string;
  readonly mode: ModeName;
  readonly language: WordLanguage;
  readonly rules: Rules;
  /** The keys to guess with or, while the word is to be written, to write with. */
  readonly keys: readonly string[];
  /** Whether the word is still to be written. The view then tells nothing of its letters or its length. */
  readonly mustWrite: boolean;
  /** The try, once it is made: empty for « Je ne sais pas ». */
  readonly written?: string;
  /** Whether the try was right. */
  readonly known?: boolean;
  /** Whether the try must have the article, which is hidden until then. */
  readonly asksArticle: boolean;
  /** The right spelling to show under the try, once the game is over. */
  readonly expected?: string;
  /** Each guess so far, and whether it was right. */
  readonly turns: readonly { readonly guess: string; readonly hit: boolean }[];
  readonly article?: string;
  /** The level that the player chose. */
  readonly level?: Level;
  /** The theme that the player chose. */
  readonly theme?: string;
  /** What was given or asked for, and everything after the game. Empty if the word has nothing to give. */
  readonly hint?: Hint;
  /** Only once the game is over. */
  readonly entry?: WordEntry;
  readonly offers: Offers;
  /** Whether the word should be spoken, on a device that cannot. */
  readonly lacksVoice: boolean;
  readonly clueAsked: boolean;
  readonly helped: boolean;
  /** The letter that « Coup de pouce » named, until it is tried. */
  readonly nudge?: string;
}

/** What the device and the mode can do for a round. */
export interface Abilities {
  readonly canSpeak: boolean;
  readonly canReview: boolean;
  readonly translates: boolean;
}

/** With no voice, the clue and the picture stand in for the spoken word. */
function withoutVoice(help: Help): Help {
  const standIn = (offer: Offer): Offer =>
    offer === "never" || help.spokenWord === "given" ? help.spokenWord : offer;
  return { ...help, picture: standIn(help.picture), clue: standIn(help.clue), spokenWord: "never" };
}

/** The aids that « Indice » gives for this round. */
export function aidsOnRequest({ entry }: Round, wanted: Help, { canSpeak }: Abilities): Aid[] {
  const help = canSpeak ? wanted : withoutVoice(wanted);
  const aids: Aid[] = entry.picture ? ["picture", "clue"] : ["clue"];
  return aids.filter((aid) => help[aid] === "asked");
}

/** "Elephant" is no prompt for « éléphant », nor "orange juice" for « orange ». */
function spellsTheWord({ word, translation = "" }: WordEntry): boolean {
  return wordKey(translation, "fold").includes(wordKey(word, "fold"));
}

function hintOf(
  { entry, language, asked = [] }: Round,
  help: Help,
  isOver: boolean,
  translates: boolean,
): Hint | undefined {
  const { word, theme, partOfSpeech, picture } = entry;
  const shows = (aid: "clue" | "picture"): boolean =>
    isOver || asked.includes(aid) || (help[aid] === "given" && entry[aid] !== undefined);
  if (!shows("clue") && !shows("picture")) return undefined;
  const clue = isOver ? wholeClue(entry) : entry.clue && maskClue(entry.clue, word, language);
  const translation = translates && !spellsTheWord(entry) ? entry.translation : undefined;
  return {
    ...(shows("clue") && { theme, clue, partOfSpeech }),
    ...(translation && { translation }),
    ...(shows("picture") && { picture }),
  };
}

export function viewRound(round: Round, wanted: Help, abilities: Abilities): RoundView {
  const { id, mode, language, keys, board, entry, nudge } = round;
  const seen = view(gameOf(round));
  const isOver = seen.status !== "playing";
  const help = abilities.canSpeak ? wanted : withoutVoice(wanted);
  const hits = hitsOf(board);
  const { written, known, asksArticle = false } = board.writing ?? {};
  const shown: RoundView = {
    ...seen,
    id,
    mode,
    language,
    keys,
    mustWrite: false,
    written,
    known,
    asksArticle: asksArticle && articlesOf(entry).length > 0,
    expected: isOver && written !== undefined ? spellingToLearn(board, entry) : undefined,
    rules: board.rules,
    turns: board.turns.map(({ guess }, index) => ({ guess, hit: hits[index] === true })),
    article: entry.article,
    level: round.selection?.level,
    theme: round.selection?.theme && entry.theme,
    hint: hintOf(round, help, isOver, abilities.translates),
    entry: isOver ? { ...entry, clue: wholeClue(entry) } : undefined,
    offers: {
      clue: !isOver && aidsOnRequest(round, wanted, abilities).length > 0,
      spokenWord: isOver ? "never" : help.spokenWord,
      nudge: !isOver && help.nudge,
      review: isOver && abilities.canReview && board.turns.length > 0,
    },
    lacksVoice: help.spokenWord !== wanted.spokenWord,
    clueAsked: round.asked !== undefined,
    helped: round.helped ?? false,
    nudge: nudge && !isOver && !seen.tried.includes(nudge) ? nudge : undefined,
  };
  return mustWrite(board) ? beforeWriting(shown, round) : shown;
}

/** No blank, no first letter and no length. */
function beforeWriting(shown: RoundView, { entry, language }: Round): RoundView {
  return {
    ...shown,
    mustWrite: true,
    pattern: "",
    tried: [],
    turns: [],
    found: 0,
    total: 0,
    keys: writingKeys(language, [entry.word]),
    article: shown.asksArticle ? undefined : shown.article,
    offers: { ...shown.offers, nudge: false },
  };
}
