import { counted, plain } from "./check.js";
import { broken, type Finding, quoted, settledTurns } from "./finding.js";
import { lettersIn } from "./pattern.js";
import { type Game, isComplete, LIVES, type Turn } from "./reading.js";
import { announcedWord } from "./screen.js";

const REMARKS = /^(difficile|facile|dur|long|court|complique|trouve|devine|simple|secret|suivant)$/;

/** The ways to count a word's blanks: a hyphen may have one or not, and œ one or two. */
function spellings(word: string): string[] {
  return [word, word.replaceAll("œ", "oe")].flatMap((one) => [one, one.replace(/[-']/g, "")]);
}

/** The first turn whose display does not fit the word. A letter with an accent may stay hidden, as may « P » in « Paris ». */
function firstMisfit(game: Game, word: string): Turn | undefined {
  const letters = plain(word);
  const isExcused = (at: number): boolean =>
    !/[a-z]/i.test(word[at] ?? "") || (at === 0 && /^\p{Lu}\p{Ll}/u.test(word));
  let played = "";
  // A screen that does not show the word says nothing of it, unless it counts a miss.
  return settledTurns(game).find(({ guess, pattern, patternLine, outcome }) => {
    played += plain(guess);
    if (patternLine === undefined && outcome === "hit")
      return [...letters].some(
        (letter, at) => !(played + game.layout.opening).includes(letter) && !isExcused(at),
      );
    const fits = (cell: string, at: number): boolean =>
      cell === "_" ? !played.includes(letters[at] ?? "") || isExcused(at) : cell === letters[at];
    return pattern.length !== word.length || ![...pattern].every(fits);
  });
}

/** Each word of the last screen, as it is spelled there, and also with its spaces taken out. */
function wordsOn({ lines }: Turn): string[] {
  const text = lines.join("\n");
  const phrases = [...text.matchAll(/(?<!\p{L})(?=((?:[\p{L}'-]+ ?)+))/gu)].map(([, phrase = ""]) =>
    phrase.replaceAll(" ", ""),
  );
  return [...(text.match(/\p{L}[\p{L}-]*/gu) ?? []), ...phrases].flatMap(spellings);
}

function judgeAgainst(game: Game, last: Turn, announced: string): Finding[] {
  const candidates = wordsOn(last).filter((word) =>
    plain(word).endsWith(announced.replaceAll("-", "").slice(-2)),
  );
  if (candidates.some((word) => !firstMisfit(game, word))) return [{ rule: "mot", game }];
  const word =
    candidates.find((one) => plain(one) === announced && one.length === last.pattern.length) ?? announced;
  const turn = firstMisfit(game, word);
  if (!turn) return [];
  const played = game.turns.slice(0, game.turns.indexOf(turn) + 1).map(({ guess }) => plain(guess));
  const expected = plain(word).replace(/./g, (letter) => (played.includes(letter) ? letter : "_"));
  if (turn.patternLine === undefined && turn.outcome === "hit") {
    return [
      broken(
        "victoire",
        game,
        turn,
        `La victoire est annoncée alors que ${quoted(word)} n'en est qu'à ${quoted(expected)}.`,
      ),
    ];
  }
  const isSameWord =
    word.length === last.pattern.length &&
    [...last.pattern].every((cell, at) => cell === "_" || cell === plain(word)[at]);
  if (!isSameWord) {
    const message = `Le mot annoncé, ${quoted(word)}, ne correspond pas à ${quoted(last.pattern)}.\nEst-il tiré une seule fois, et chaque lettre est-elle mise à sa place ?`;
    return [broken("mot", game, last, message)];
  }
  const hint =
    turn.outcome === "hit"
      ? "Une lettre peut figurer plusieurs fois dans le mot : toutes ses places sont-elles examinées ?"
      : "Le mot est-il parcouru de la première lettre à la dernière, et comparé dans la même casse que la saisie ?";
  const message = `Le mot est ${quoted(word)}. Après ${quoted(turn.guess)}, on voit ${quoted(turn.pattern)} au lieu de ${quoted(expected)}.\n${hint}`;
  return [broken("lettres", game, turn, message)];
}

/** Holds each game against the word that the program gives away at its end. */
export function judgeAnnouncements(games: readonly Game[]): Finding[] {
  const endings = games.flatMap((game) => {
    const last = settledTurns(game).at(-1);
    const word = last?.isOver ? announcedWord(last.lines) : undefined;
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
export function judgeBlanks(game: Game): Finding[] {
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
export function judgeEnd(game: Game): Finding[] {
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
