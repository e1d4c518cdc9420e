import { expect, test } from "vitest";
import { CLASSROOM_TEXT } from "./classroom.js";
import { GAME_TEXT } from "./game.js";
import { LIST_TEXT } from "./lists.js";
import { PAGE_TEXT } from "./page.js";
import { TEACHER_TEXT } from "./page-lists.js";
import { MODES_TEXT } from "./page-modes.js";
import { RESULTS_TEXT } from "./results.js";
import { STATISTICS_TEXT } from "./statistics.js";
import { STRATEGY_TEXT } from "./strategy.js";
import { USAGE_TEXT } from "./usage.js";

/** Each message in which a verb, an adjective or an elision follows a count: French at 1 and 2, then English. */
const AGREEMENTS = [
  [
    GAME_TEXT,
    (text, n) => text.livesLeft(n),
    "1 tentative restante",
    "2 tentatives restantes",
    "1 life left",
    "2 lives left",
  ],
  [GAME_TEXT, (text, n) => text.hit("E", n), "apparaît une fois", "apparaît 2 fois", "once", "2 times"],
  [
    GAME_TEXT,
    (text, n) => text.progress(n, 8),
    "1 lettre sur 8",
    "2 lettres sur 8",
    "1 of 8 letters",
    "2 of 8 letters",
  ],
  [
    GAME_TEXT,
    (text, n) => text.lessonResult(n, n),
    "1 mot trouvé sur 1",
    "2 mots trouvés sur 2",
    "1 of 1 word found",
    "2 of 2 words found",
  ],
  [
    GAME_TEXT,
    (text, n) => text.invalid["wrong-length"]([], n),
    "un mot d'une lettre",
    "un mot de 2 lettres",
    "of 1 letter.",
    "of 2 letters.",
  ],
  [
    PAGE_TEXT,
    (text, n) => text.moreThemes(n),
    "1 autre thème",
    "2 autres thèmes",
    "1 more theme",
    "2 more themes",
  ],
  [
    PAGE_TEXT,
    (text, n) => text.drawingState.gallows(n, 9),
    "1 morceau dessiné sur",
    "2 morceaux dessinés sur",
    "1 of 9 pieces",
    "2 of 9 pieces",
  ],
  [
    MODES_TEXT,
    (text, n) => text.daysInARow(n),
    "jour d'affilée",
    "jours d'affilée",
    "day in a row",
    "days in a row",
  ],
  [
    STRATEGY_TEXT,
    (text, n) => text.candidates(n, ["or"]),
    "1 mot possible :",
    "2 mots possibles :",
    "1 possible word:",
    "2 possible words:",
  ],
  [
    STATISTICS_TEXT,
    (text, n) => text.tally({ won: n, played: n }),
    "1 victoire sur 1 partie",
    "2 victoires sur 2 parties",
    "1 win in 1 game",
    "2 wins in 2 games",
  ],
  [
    LIST_TEXT,
    (text, n) => text.skippedCount(n),
    "1 ligne écartée",
    "2 lignes écartées",
    "1 row set",
    "2 rows set",
  ],
  [
    TEACHER_TEXT,
    (text, n) => text.added(n),
    "1 mot ajouté.",
    "2 mots ajoutés.",
    "1 word added",
    "2 words added",
  ],
  [
    TEACHER_TEXT,
    (text, n) => text.repeated(n),
    "1 mot est déjà",
    "2 mots sont déjà",
    "1 word is",
    "2 words are",
  ],
  [
    CLASSROOM_TEXT,
    (text, n) => text.drawn(n, n),
    "1 mot parmi 1 possible",
    "2 mots parmi 2 possibles",
    "1 of 1 possible word",
    "2 of 2 possible words",
  ],
  [
    CLASSROOM_TEXT,
    (text, n) => text.onlySoMany(n),
    "1 mot correspond à",
    "2 mots correspondent à",
    "1 word fits",
    "2 words fit these",
  ],
  [
    CLASSROOM_TEXT,
    (text, n) => text.noStandIn(n),
    "1 mot n'a ni",
    "2 mots n'ont ni",
    "1 word has",
    "2 words have",
  ],
  [
    RESULTS_TEXT,
    (text, n) => text.removed(n),
    "1 résultat supprimé.",
    "2 résultats supprimés.",
    "1 result deleted",
    "2 results deleted",
  ],
  [CLASSROOM_TEXT, (text, n) => text.rank(n), "1re place", "2e place", "1st place", "2nd place"],
  [
    RESULTS_TEXT,
    (text, n) => text.added(n, "Léa"),
    "1 résultat ajouté :",
    "2 résultats ajoutés :",
    "1 result added",
    "2 results added",
  ],
  [
    RESULTS_TEXT,
    (text, n) => text.repeated(n),
    "1 résultat était déjà",
    "2 résultats étaient déjà",
    "1 result was",
    "2 results were",
  ],
  [
    RESULTS_TEXT,
    (text, n) => text.unreadable.damaged(n),
    "1 résultat est coupé ou abîmé.",
    "2 résultats sont coupés ou abîmés.",
    "1 result is",
    "2 results are",
  ],
  [
    RESULTS_TEXT,
    (text, n) => text.unreadable.newer(n),
    "1 résultat vient",
    "2 résultats viennent",
    "1 result comes",
    "2 results come from",
  ],
  [
    RESULTS_TEXT,
    (text, n) => text.unreadable["too-large"](n),
    "1 résultat est trop long pour",
    "2 résultats sont trop longs pour",
    "1 result is",
    "2 results are",
  ],
  [
    USAGE_TEXT,
    (text, n) => text.noWordOfLength(n),
    "mot d'une lettre",
    "mot de 2 lettres",
    "1 letter.",
    "2 letters.",
  ],
  [
    USAGE_TEXT,
    (text, n) => text.smallTheme(n),
    "n'a qu'un mot",
    "n'a que 2 mots",
    "only 1 word at",
    "only 2 words at",
  ],
  [
    USAGE_TEXT,
    (text, n) => text.fewerWords(n),
    "n'y a qu'un mot",
    "n'y a que 2 mots",
    "Only 1 word can",
    "Only 2 words can",
  ],
];

test.each(AGREEMENTS.map(([table, say, ...forms]) => [forms[1], table, say, forms]))(
  "« %s » agrees",
  (_, { fr, en }, say, forms) => {
    const said = [say(fr, 1), say(fr, 2), say(en, 1), say(en, 2)];
    // A singular must not pass for the start of its plural.
    expect(said).toEqual(forms.map((form) => expect.stringMatching(new RegExp(`${form}(?!\\p{L})`, "u"))));
  },
);

test("none is singular in French, and plural in English", () => {
  expect([GAME_TEXT.fr.lessonResult(0, 9), GAME_TEXT.fr.score(0), GAME_TEXT.en.score(0)]).toEqual([
    "0 mot trouvé sur 9",
    "Score : 0 point",
    "Score: 0 points",
  ]);
});
