import type { Slip } from "../../modes/riddle.js";
import { numbered, percentage } from "../figures.js";
import { countFr, grouped } from "../grammar.js";

function where(places: readonly number[]): string {
  return places.length === 0
    ? "nulle part"
    : `en position${places.length > 1 ? "s" : ""} ${numbered(places)}`;
}

/** God mode, the coach, and the computer as guesser. */
export const fr = {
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
    `Pour le ${letter}, vous avez répondu « ${where(said)} » au lieu de « ${where(actual)} ».`,
};
