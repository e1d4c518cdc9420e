import { describe, expect, test } from "vitest";
import { newGame, play, view } from "../core/game.js";
import { answerRiddle, newRiddle } from "../modes/riddle.js";
import {
  describeDaily,
  describeEnd,
  describeHint,
  describeLives,
  describeLoss,
  describeOutcome,
  describeTranslation,
  describeTry,
  describeWord,
  spellOut,
} from "./describe.js";
import { countEn, countFr, spelledInCapitals } from "./grammar.js";
import { PAGE_TEXT } from "./page.js";
import { titleOfDay } from "./page-lists.js";
import { MODES_TEXT } from "./page-modes.js";
import { missesLabel } from "./statistics.js";
import { describeForms, describeSlips, describeSolution, STRATEGY_TEXT } from "./strategy.js";

const MODULES = import.meta.glob(["./*.ts", "!./*.test.ts"], { eager: true });
const TABLES = Object.fromEntries(
  Object.values(MODULES)
    .flatMap(Object.entries)
    .filter(([name, table]) => name.endsWith("_TEXT") && typeof table.fr === "object"),
);

/** Arguments for the messages that numbers do not suit. */
const ARGUMENTS = {
  ligature: [["O", "E"]],
  "no-key": [["Ø"]],
  alternatives: [["bain", "gain"]],
  candidates: [3, ["bain", "gain"]],
  slip: [{ letter: "E", said: [], actual: [0, 2] }],
  tally: [{ won: 1, played: 2 }],
  imported: [{ games: 2, lists: 1 }],
  oneOf: [["a", "b", "c"]],
};

function sentences(messages) {
  return Object.entries(messages).flatMap(([key, message]) => {
    if (typeof message === "object") return sentences(message);
    return typeof message === "function" ? message(...(ARGUMENTS[key] ?? [2, 3, 4])) : message;
  });
}

describe.each(Object.entries(TABLES))("%s", (_, { fr, en }) => {
  test("has no hole", () => {
    for (const sentence of [...sentences(fr), ...sentences(en)])
      expect(sentence).not.toMatch(/^$|undefined|NaN|\[object| {2}/);
  });

  test("follows French typography, and says « vous »", () => {
    for (const sentence of sentences(fr))
      expect(sentence).not.toMatch(/\p{L}[!?;»]|\p{L}: |«\S|"|\.\.\.|(?<!\p{L})(tu|toi|ton|tes)(?!\p{L})/iu);
  });

  test("follows English typography", () => {
    for (const sentence of sentences(en)) expect(sentence).not.toMatch(/\w [!?;:]|[«»]/);
  });
});

test("counts agree", () => {
  expect([0, 1, 2, 12345].map((count) => countFr(count, "erreur"))).toEqual([
    "0 erreur",
    "1 erreur",
    "2 erreurs",
    "12\u00a0345 erreurs",
  ]);
  expect([0, 1, 12345].map((count) => countEn(count, "life", "lives"))).toEqual([
    "0 lives",
    "1 life",
    "12,345 lives",
  ]);
  expect(describeLives({ lives: 1 }, "fr")).toBe("1 tentative restante");
  expect(describeLives({ lives: null, misses: 2 }, "fr")).toBe("2 erreurs");
  expect([11, 12].map(missesLabel)).toEqual(["11", "12+"]);
});

test.each([
  [{ status: "won", misses: 0 }, "Félicitations, vous avez trouvé sans faire d'erreur !"],
  [{ status: "won", misses: 1 }, "Félicitations, vous avez trouvé en faisant 1 erreur !"],
  [{ status: "lost", word: "cœur" }, "Perdu ! Le mot était CŒUR."],
])("the end of %j", (seen, sentence) => {
  expect(describeEnd(seen, "fr")).toBe(sentence);
});

test.each([
  ["e", "Oui, la lettre E apparaît 3 fois."],
  ["w", "Non, la lettre W n'y est pas."],
  ["z", "Vous avez déjà essayé Z."],
  ["œ", "Ce caractère compte pour deux lettres : essayez O ou E."],
  ["ß", "Ce caractère compte pour deux lettres : essayez S."],
  ["abc", "Proposez une seule lettre, ou un mot de 5 lettres."],
  ["table", "Non, ce n'est pas TABLE."],
  ["eleve", "Oui, c'est bien le mot."],
])("guessing %s", (input, sentence) => {
  const outcome = play(play(newGame("élève"), "z").game, input);
  expect(describeOutcome(outcome, view(outcome.game), "fr")).toBe(sentence);
});

test("a word is spelled out for screen readers, and keeps its spelling in capitals", () => {
  expect(spellOut("B__O-_", "fr")).toBe("B, blanc, blanc, O, trait d'union, blanc");
  expect(spelledInCapitals("straße")).toBe("STRAßE");
});

test("the hint is the theme, then the clue or else the part of speech", () => {
  expect(describeHint({ theme: "Animaux", clue: "Il miaule.", partOfSpeech: "noun" }, "fr")).toEqual([
    "Thème : Animaux",
    "Indice : Il miaule.",
  ]);
  expect(describeHint({ partOfSpeech: "verb" }, "en")).toEqual(["Clue: It is a verb."]);
  expect(describeHint({}, "fr")).toEqual(["Il n'y a pas d'indice pour ce mot."]);
  expect(describeWord({ entry: { gender: "m", word: "chat", clue: "Il miaule." } }, "fr")).toBe(
    "un chat : Il miaule.",
  );
});

test("a loss is called close only when it was", () => {
  const after = (found, total) => describeLoss({ found, total }, "fr");
  expect([after(5, 6), after(4, 6), after(3, 6), after(1, 3)]).toEqual([
    "Il ne manquait qu'une lettre !",
    "Il ne manquait que 2 lettres !",
    "Ce sera pour la prochaine fois !",
    "Ce sera pour la prochaine fois !",
  ]);
});

test("the daily result gives no letter away, and owns up to any help", () => {
  const turns = [{ hit: true }, { hit: false }];
  const seen = { status: "won", misses: 1, day: "2027-01-02", word: "girafe", turns };
  expect(describeDaily(seen, "fr")).toBe("Pendu · Mot du jour 2027-01-02\nVictoire ! 1 erreur\n✅❌");
  expect(
    describeDaily({ ...seen, clueAsked: true, helped: true }, "fr", "https://ecole.example/#/daily"),
  ).toBe(
    "Pendu · Mot du jour 2027-01-02\nVictoire ! 1 erreur · avec l'indice · avec un coup de pouce\n✅❌\nhttps://ecole.example/#/daily",
  );
});

test("the computer names the accents that its letter covers", () => {
  const formsOf = (letter, language, accents) =>
    describeForms(newRiddle(5, language, { lives: 7, accents }), letter, "fr");
  expect(formsOf("E", "fr", "fold")).toBe("E vaut aussi pour é, è, ê et ë.");
  expect([formsOf("T", "fr", "fold"), formsOf("E", "fr", "strict"), formsOf("E", "en", "fold")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("the computer ends on the real spelling, and claims no word that it does not know", () => {
  const solution = (pattern, spellings) => describeSolution({ pattern, misses: 0 }, spellings, "fr");
  expect(solution("ELEVE", ["élève", "élevé", "élève"])).toEqual([
    "J'ai trouvé ÉLÈVE sans erreur !",
    "À moins que ce ne soit ÉLEVÉ.",
  ]);
  expect(solution("ZORG", [])).toEqual(["Vos réponses donnent ZORG, mais je ne connais pas ce mot."]);
});

const riddleOf = (length) => newRiddle(length, "fr", { lives: 7, accents: "fold" });

test("only a word that the computer knows earns its congratulations", () => {
  expect(describeSlips(riddleOf(6), "maison", true, "fr")[0]).toContain("Bravo");
  expect(describeSlips(riddleOf(6), "zzison", false, "fr")[0]).toContain("pas dans mon dictionnaire");
});

test("a try is told without saying where it is wrong, and a translation only to a reader of the other language", () => {
  const tries = [
    { written: "or", known: true },
    { written: "ore", known: false },
    { written: "", known: false },
  ];
  expect(tries.map((seen) => describeTry(seen, "en"))).toEqual([
    "Yes, that is how it is spelled!",
    "Not quite. Look for the word letter by letter.",
    "Look for the word letter by letter.",
  ]);
  const seen = { language: "fr", entry: { word: "datte", translation: "date" } };
  expect([describeTranslation(seen, "en"), describeTranslation(seen, "fr")]).toEqual([
    "In English: date",
    undefined,
  ]);
});

test("an empty field is not a word of no letter", () => {
  expect(describeSlips(riddleOf(5), "", false, "fr")).toEqual(["Tapez le mot auquel vous pensiez."]);
});

test("the time to the next word is in hours and minutes", () => {
  expect([7, 307].map(MODES_TEXT.fr.nextWordIn)).toEqual([
    "Prochain mot dans 7 min",
    "Prochain mot dans 5 h 07 min",
  ]);
});

test("a slip is told with places counted from 1", () => {
  const riddle = answerRiddle(riddleOf(3), "E", []).value;
  expect(describeSlips(riddle, "été", true, "fr")).toEqual([
    "Pour le E, vous avez répondu « nulle part » au lieu de « en positions 1, 3 ».",
  ]);
  expect(describeSlips(riddle, "chat", true, "en")).toEqual(["That word has 4 letters, not 3."]);
});

test("a chance is never rounded to a certainty", () => {
  expect([0, 0.003, 0.5, 0.998, 1].map(STRATEGY_TEXT.en.percent)).toEqual([
    "0%",
    "< 1%",
    "50%",
    "> 99%",
    "100%",
  ]);
});

test("the gentle drawings never mention hanging", () => {
  for (const text of Object.values(PAGE_TEXT)) {
    expect(text.drawingState.snowman(1, 9) + text.drawingState.flower(1, 9) + text.rules).not.toMatch(
      /pend|potence|hang|gallows/i,
    );
  }
});

test("a list with no name takes that of its day", () => {
  const day = new Date(2026, 11, 25);
  expect([titleOfDay(day, "fr"), titleOfDay(day, "en")]).toEqual([
    "Liste du 25 décembre",
    "List of December 25",
  ]);
});
