import { oncePer } from "../strategy/memo.js";
import { counted, plain } from "./check.js";
import { broken, type Finding, quoted, settledTurns } from "./finding.js";
import { lettersIn } from "./pattern.js";
import { isComplete, LIVES, type SeenGame, type SeenTurn } from "./reading.js";
import { announcedWord } from "./screen.js";

const LAST_LINES = 40;
const REMARKS = /^(difficile|facile|dur|long|court|complique|trouve|devine|simple|secret|suivant)$/;

/** The ways to count a word's blanks: a hyphen may have one or not, and œ one or two. */
function spellings(word: string): string[] {
  return [word, word.replaceAll("œ", "oe")].flatMap((one) => [one, one.replace(/[-']/g, "")]);
}

/** The first turn whose display does not fit the word. A letter with an accent may stay hidden, as may « P » in « Paris ». */
function firstMisfit(game: SeenGame, word: string): SeenTurn | undefined {
  const letters = plain(word);
  const isExcused = (at: number): boolean =>
    !/[a-z]/i.test(word[at] ?? "") || (at === 0 && /^\p{Lu}\p{Ll}/u.test(word));
  let played = "";
  return settledTurns(game).find(({ guess, pattern, patternLine, isOver }) => {
    played += plain(guess);
    const fits = (cell: string, at: number): boolean =>
      cell === "_" ? !played.includes(letters[at] ?? "") || isExcused(at) : cell === letters[at];
    // A last screen that does not show the blanks says nothing of them.
    return (
      pattern.length !== word.length || (!(isOver && patternLine === undefined) && ![...pattern].every(fits))
    );
  });
}

/** Each word of a screen as it is spelled there, and each run of words with its spaces taken out. */
const wordsOn = oncePer(({ lines }: SeenTurn): string[] => {
  const text = lines.slice(-LAST_LINES).join("\n");
  const runs = [...text.matchAll(/(?<!\p{L})(?=([\p{L}' -]{2,80}))/gu)].map(([, run = ""]) =>
    run.replaceAll(" ", ""),
  );
  return [...new Set([...(text.match(/\p{L}[\p{L}-]*/gu) ?? []), ...runs].flatMap(spellings))];
});

function matches(pattern: string, word: string): boolean {
  return (
    word.length === pattern.length &&
    [...plain(word)].every((letter, at) => [letter, "_"].includes(pattern[at] ?? ""))
  );
}

function judgeAgainst(game: SeenGame, last: SeenTurn, announced: string): Finding[] {
  const shown = last.patternLine === undefined ? last.before : last.pattern;
  const isAnnounced = (word: string): boolean => spellings(announced).includes(plain(word));
  // With few letters found, « Perdu » itself would fit.
  const candidates = wordsOn(last).filter(
    (word) => matches(shown, word) && (isAnnounced(word) || lettersIn(shown).length > 2),
  );
  if (candidates.some((word) => !firstMisfit(game, word))) return [{ rule: "mot", game }];
  const word = candidates.find(isAnnounced) ?? "";
  const turn = firstMisfit(game, word);
  if (!word || !turn) {
    const message = `Le mot annoncé, ${quoted(announced)}, ne correspond pas à ${quoted(shown)}.\nEst-il tiré une seule fois, et chaque lettre est-elle mise à sa place ?`;
    return [broken("mot", game, last, message)];
  }
  const played = game.turns.slice(0, game.turns.indexOf(turn) + 1).map(({ guess }) => plain(guess));
  const expected = plain(word).replace(/./g, (letter) => (played.includes(letter) ? letter : "_"));
  const hidesHits = turn.outcome !== "hit";
  const hint = hidesHits
    ? "Le mot est-il parcouru de la première lettre à la dernière, et comparé dans la même casse que la saisie ?"
    : "Une lettre peut figurer plusieurs fois dans le mot : toutes ses places sont-elles examinées ?";
  const message = `Le mot est ${quoted(word)}. Après ${quoted(turn.guess)}, on voit ${quoted(turn.pattern)} au lieu de ${quoted(expected)}.\n${hint}`;
  return [{ ...broken("lettres", game, turn, message), hidesHits }];
}

/** A win announced without the blanks: the word is sought on that screen, or else in other games of the same seed. */
export function judgeUnshownWin(game: SeenGame, games: readonly SeenGame[]): Finding[] {
  const turn = settledTurns(game).at(-1);
  if (turn?.outcome !== "hit" || turn.patternLine !== undefined || lettersIn(turn.before).length < 3)
    return [];
  const played = plain(game.guesses.join("")) + game.layout.opening;
  const isUnfinished = (word: string): boolean =>
    [...word.toLowerCase()].some((letter) => /[a-z]/.test(letter) && !played.includes(letter));
  const told = wordsOn(turn).filter((word) => matches(turn.before, word));
  // Another game that is plainly about the same word, in which this letter leaves one of these blanks.
  const belies = (pattern: string): boolean => {
    const pairs = [...pattern].map((cell, at) => [cell, turn.before[at]]);
    return (
      pattern.length === turn.before.length &&
      pattern.includes(plain(turn.guess)) &&
      pairs.every(([cell, other]) => cell === other || cell === "_" || other === "_") &&
      pairs.some(([cell, other]) => cell === "_" && other === "_") &&
      pairs.filter(([cell, other]) => cell !== "_" && cell === other).length >=
        Math.max(4, pattern.length / 2)
    );
  };
  const elsewhere = games
    .filter(({ seed }) => seed === game.seed)
    .flatMap(({ turns }) =>
      turns.filter(({ patternLine, pattern }) => patternLine !== undefined && belies(pattern)),
    );
  const isEarly = told.length > 0 ? told.every(isUnfinished) : elsewhere.length > 0;
  const message = `La victoire est annoncée trop tôt : ${quoted(turn.guess)} ne suffit pas à compléter ${quoted(turn.before)}.`;
  return isEarly ? [broken("victoire", game, turn, message)] : [];
}

/** Holds each game against the word that the program gives away at its end. */
export function judgeAnnouncements(games: readonly SeenGame[]): Finding[] {
  const endings = games.flatMap((game) => {
    const last = game.turns.at(-1);
    const word = last?.isOver && last.outcome !== "changed" ? announcedWord(last.lines) : undefined;
    return last && word ? [{ game, last, word }] : [];
  });
  // In « Le mot était difficile », what follows the cue is the same whatever the word, and is no word to guess.
  const isConstant = new Set(endings.map(({ word }) => word)).size === 1;
  if (isConstant && endings.some(({ last, word }) => last.pattern.length !== word.length)) return [];
  return endings
    .filter(({ word }) => !REMARKS.test(word))
    .flatMap(({ game, last, word }) => judgeAgainst(game, last, word));
}

/** What the blanks alone show: that letters stay where they are, and that one letter can fill several. */
export function judgeBlanks(game: SeenGame): Finding[] {
  const last = game.turns.at(-1);
  if (last?.outcome === "changed") {
    const message = `Après ${quoted(last.guess)}, on passe de ${quoted(last.before)} à ${quoted(last.pattern)}.\nLe mot ne doit pas changer, ni les lettres trouvées disparaître.`;
    return [broken("mot", game, last, message)];
  }
  const letters = lettersIn(
    game.turns.findLast(({ patternLine }) => patternLine !== undefined)?.pattern ?? "",
  );
  return [
    ...(new Set(letters).size < letters.length ? [{ rule: "lettres" as const, game }] : []),
    ...(last?.isOver && letters.length > 1 ? [{ rule: "mot" as const, game }] : []),
  ];
}

/** That the game stops when it should, only then, and says the right thing. */
export function judgeEnd(game: SeenGame): Finding[] {
  const turn = settledTurns(game).at(-1);
  if (!turn) return [];
  const { isOver, misses, verdict, pattern } = turn;
  const fail = (rule: "victoire" | "défaite", message: string): Finding[] => [
    broken(rule, game, turn, message),
  ];
  if (isComplete(pattern)) {
    if (!isOver)
      return fail(
        "victoire",
        "Le mot est complet, mais la partie continue.\nRelisez la condition de la boucle.",
      );
    if (verdict === "lost")
      return fail("victoire", "Le mot est complet, mais la partie est annoncée perdue.");
    return [{ rule: "victoire", game }];
  }
  if (misses >= LIVES) {
    if (!isOver)
      return fail(
        "défaite",
        "La partie continue après la septième erreur.\nRelisez la condition de la boucle : que vaut le compteur à ce moment ?",
      );
    if (verdict === "won") return fail("défaite", "Après sept erreurs, la partie est annoncée gagnée.");
    return [{ rule: "défaite", game }];
  }
  if (!isOver) return [];
  if (verdict === "won") {
    // A hyphen that looks like a blank, or has one, is no letter to find.
    if (
      game.layout.blank === "-" ||
      wordsOn(turn).some((word) => word.includes("-") && !firstMisfit(game, word))
    )
      return [];
    return fail("victoire", `La victoire est annoncée alors que le mot affiché est ${quoted(pattern)}.`);
  }
  const hint =
    game.turns.length === LIVES && misses < LIVES - 1
      ? "\nLes bonnes lettres seraient-elles comptées, elles aussi ?"
      : "";
  return fail("défaite", `La partie s'arrête après ${counted(misses, "erreur")} au lieu de sept.${hint}`);
}
