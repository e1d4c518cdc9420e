import { type View, viewBoard } from "../core/board.js";
import type { Language } from "../core/language.js";
import { accentedForms, findSlips, type Riddle, type Slip } from "../modes/riddle.js";
import { countEn, countFr, grouped, spelledInCapitals, type Translations } from "./grammar.js";

function numbered(places: readonly number[]): string {
  return places.map((place) => place + 1).join(", ");
}

/** Never rounds a chance to a certainty. */
function percentage(share: number): string {
  if (share > 0 && share < 0.01) return "< 1";
  return share > 0.99 && share < 1 ? "> 99" : String(Math.round(share * 100));
}

function whereFr(places: readonly number[]): string {
  return places.length === 0
    ? "nulle part"
    : `en position${places.length > 1 ? "s" : ""} ${numbered(places)}`;
}

function whereEn(places: readonly number[]): string {
  return places.length === 0 ? "nowhere" : `at position${places.length > 1 ? "s" : ""} ${numbered(places)}`;
}

/** God mode, the coach, and the computer as guesser. */
const fr = {
  god: "Mode Dieu",
  godRule: "Dieu ne fixe pas son mot : il peut en changer, mais il ne ment jamais.",
  noProof: "Il n'a aucune preuve qu'il gagnera : tentez votre chance.",
  godGivesNoClue: "Dieu ne donne pas d'indice.",
  confession: "Comment Dieu a triché",
  wordsLeft: "mots restants",
  atStart: "Départ",
  number: (count: number): string => grouped(count, "\u00a0"),
  words: (count: number): string => countFr(count, "mot"),
  alternatives: (words: readonly string[]): string =>
    words.length > 0 ? `Il aurait aussi pu dire : ${words.join(", ")}.` : "Il ne lui restait que ce mot.",
  nudge: "Coup de pouce",
  nudged: (letter: string): string => `Coup de pouce : essayez ${letter}.`,
  helped: "partie aidée",
  review: "Analyse",
  reviewColumns: {
    guess: "Essai",
    candidates: "Mots possibles",
    chance: "Chance",
    best: "Choix de l'ordinateur",
  },
  percent: (share: number): string => `${percentage(share)} %`,
  right: "juste",
  wrong: "faux",
  thinking: "Réflexion…",
  solve: "L'ordinateur devine",
  thinkOfWord: "Pensez à un mot. Ne comptez que ses lettres : œ en vaut deux.",
  askLength: "Nombre de lettres",
  badLength: (max: number): string => `Donnez un nombre entre 1 et ${max}.`,
  askLetter: (letter: string): string => `Y a-t-il un ${letter} ?`,
  alsoMeans: (letter: string, forms: string): string => `${letter} vaut aussi pour ${forms}.`,
  candidates: (count: number, likeliest: readonly string[]): string =>
    count === 0
      ? "Je ne connais aucun mot qui convienne : j'y vais au flair."
      : `${countFr(count, "mot possible", "mots possibles")} : ${likeliest.join(", ")}${count > likeliest.length ? "…" : "."}`,
  solved: (word: string, misses: number): string =>
    `J'ai trouvé ${word} ${misses === 0 ? "sans erreur" : `avec ${countFr(misses, "erreur")}`} !`,
  orElse: (words: string): string => `À moins que ce ne soit ${words}.`,
  unknownWord: (letters: string): string => `Vos réponses donnent ${letters}, mais je ne connais pas ce mot.`,
  stumped: "Je donne ma langue au chat !",
  askWord: "Quel était votre mot ?",
  noWord: "Tapez le mot auquel vous pensiez.",
  otherLength: (actual: number, said: number): string =>
    `Ce mot a ${countFr(actual, "lettre")}, et non ${said}.`,
  noSlip: "Toutes vos réponses étaient exactes : vous avez gagné. Bravo !",
  noSlipButUnknown: "Vos réponses étaient exactes, mais ce mot n'est pas dans mon dictionnaire.",
  slip: ({ letter, said, actual }: Slip): string =>
    `Pour le ${letter}, vous avez répondu « ${whereFr(said)} » au lieu de « ${whereFr(actual)} ».`,
};

const en: typeof fr = {
  god: "God mode",
  godRule: "God never settles on a word: he may switch, but he never lies.",
  noProof: "He has no proof that he will win: try your luck.",
  godGivesNoClue: "God gives no clue.",
  confession: "How God cheated",
  wordsLeft: "words left",
  atStart: "Start",
  number: (count) => grouped(count, ","),
  words: (count) => countEn(count, "word"),
  alternatives: (words) =>
    words.length > 0
      ? `He could also have claimed: ${words.join(", ")}.`
      : "It was the only word he had left.",
  nudge: "Nudge",
  nudged: (letter) => `Nudge: try ${letter}.`,
  helped: "assisted game",
  review: "Analysis",
  reviewColumns: {
    guess: "Guess",
    candidates: "Possible words",
    chance: "Chance",
    best: "Computer's choice",
  },
  percent: (share) => `${percentage(share)}%`,
  right: "right",
  wrong: "wrong",
  thinking: "Thinking…",
  solve: "The computer guesses",
  thinkOfWord: "Think of a word. Count only its letters.",
  askLength: "Number of letters",
  badLength: (max) => `Give a number from 1 to ${max}.`,
  askLetter: (letter) => `Does it have the letter ${letter}?`,
  alsoMeans: (letter, forms) => `${letter} also stands for ${forms}.`,
  candidates: (count, likeliest) =>
    count === 0
      ? "No word that I know fits: I am going by instinct."
      : `${countEn(count, "possible word")}: ${likeliest.join(", ")}${count > likeliest.length ? "…" : "."}`,
  solved: (word, misses) =>
    `I found ${word} ${misses === 0 ? "without a miss" : `with ${countEn(misses, "miss", "misses")}`}!`,
  orElse: (words) => `Unless it is ${words}.`,
  unknownWord: (letters) => `Your answers make ${letters}, but I do not know that word.`,
  stumped: "I give up!",
  askWord: "What was your word?",
  noWord: "Type the word that you had in mind.",
  otherLength: (actual, said) => `That word has ${countEn(actual, "letter")}, not ${said}.`,
  noSlip: "All your answers were right: you win. Well played!",
  noSlipButUnknown: "Your answers were right, but that word is not in my dictionary.",
  slip: ({ letter, said, actual }) =>
    `For ${letter}, you answered "${whereEn(said)}" instead of "${whereEn(actual)}".`,
};

export const STRATEGY_TEXT: Translations<typeof fr> = { fr, en };

/** The verdict on a person's answers, once they have given their word. Only a word that we know beats us. */
export function describeSlips(riddle: Riddle, word: string, isKnown: boolean, language: Language): string[] {
  const text = STRATEGY_TEXT[language];
  const slips = findSlips(riddle, word);
  if (!slips.ok)
    return [
      slips.problem === 0 ? text.noWord : text.otherLength(slips.problem, viewBoard(riddle.board).total),
    ];
  return slips.value.length > 0
    ? slips.value.map(text.slip)
    : [isKnown ? text.noSlip : text.noSlipButUnknown];
}

/** Which accented letters the computer's question covers, if any. */
export function describeForms(riddle: Riddle, letter: string, language: Language): string | undefined {
  const forms = accentedForms(riddle, letter);
  if (forms.length === 0) return undefined;
  return STRATEGY_TEXT[language].alsoMeans(letter, new Intl.ListFormat(language).format(forms));
}

/** The computer's victory, in the word's real spelling, then any others with the same letters. With none, it is no victory. */
export function describeSolution(
  { pattern, misses }: View,
  spellings: readonly string[],
  language: Language,
): string[] {
  const text = STRATEGY_TEXT[language];
  const [word, ...others] = new Set(spellings.map(spelledInCapitals));
  if (!word) return [text.unknownWord(pattern)];
  const rivals = new Intl.ListFormat(language, { type: "disjunction" }).format(others);
  return [text.solved(word, misses), ...(rivals ? [text.orElse(rivals)] : [])];
}
