import { seededDice } from "../../src/core/random.js";
import { DESSINS_PENDU } from "../../src/course/dessins.js";

const WORDS = ["python", "ordinateur", "pendu", "clavier", "souris", "programmation", "console"];
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const plural = (count) => (count > 1 ? "s" : "");

const BEAMS = ["", "", "", "", "", "", "", ""].map((_, n) =>
  [
    n > 0 ? " _______" : "",
    ` |/    ${n > 1 ? "|" : ""}`,
    ` |    ${n > 2 ? "_O_" : ""}`,
    ` |    ${n > 4 ? "/|\\" : n > 3 ? " |" : ""}`,
    ` |    ${n > 6 ? "/ \\" : n > 5 ? "/" : ""}`,
    "_|___",
  ].join("\n"),
);

/** The statement's own wording. Each style changes some of it. */
const CLASSIC = {
  words: WORDS,
  opening: "",
  shape: (word) => word.toUpperCase(),
  same: (letter, typed) => fold(letter) === fold(typed),
  cells: (cells) => cells.map((cell) => cell ?? "_").join(""),
  drawing: (misses) => DESSINS_PENDU[misses - 1] ?? "",
  board: ({ word, left }) => `${word}\n${left} tentative${plural(left)} restante${plural(left)}.\nLettre : `,
  hit: () => "",
  miss: ({ drawing }) => `${drawing}\n`,
  won: ({ secret, errors }) =>
    `${secret}\nFélicitations, vous avez trouvé ${errors ? `en faisant ${errors} erreur${plural(errors)}` : "sans faire d'erreur"} !\n`,
  lost: ({ secret }) => `Perdu ! Le mot était ${secret}.\n`,
};

const spaced = (blank) => (cells) => cells.map((cell) => cell ?? blank).join(" ");
const lower = (word) => word;

export const STYLES = {
  classic: {},
  chatty: {
    opening:
      "*************************\n*** LE JEU DU PENDU ***\n-------\nJe choisis un mot ...\nVous avez droit à 7 erreurs.\n",
    shape: lower,
    cells: spaced("_"),
    board: ({ word, left, tried, turns }) =>
      `------\nTour ${turns + 1}\nLe mot est ${word} il te reste ${left} vies\nDéjà proposées : ${tried.join(" - ")}\nPropose une lettre > `,
    hit: ({ typed }) => `Bravo ! Gagné, ${typed} y est.\n`,
    miss: ({ drawing }) => `Perdu, dommage !\n${drawing}\n`,
    won: ({ secret, errors }) => `Victoire ! C'était bien « ${secret} ». Nombre d'erreurs : ${errors}\n`,
    lost: ({ secret }) => `Tu es pendu. Il fallait trouver : ${secret}\n`,
  },
  "a cleared and coloured screen": {
    cells: spaced("-"),
    drawing: (misses) => BEAMS[misses],
    board: ({ word, misses, drawing }) =>
      `\u001B[2J\u001B[H\u001B[31m${drawing}\u001B[0m\n\n\u001B[1m${word}\u001B[0m\nErreurs : ${misses}/7\nVotre choix ? `,
    miss: () => "",
    lost: ({ secret, drawing }) =>
      `\u001Bc${drawing}\nGAME OVER\nLe mot secret était : \u001B[33m${secret}\u001B[0m\n`,
  },
  "a gallows made of blanks": {
    shape: lower,
    drawing: (misses) => BEAMS[misses],
    board: ({ word, left, drawing }) => `${drawing}\n${word}\nEssais : ${left}\n`,
    miss: () => "",
    lost: ({ secret, drawing }) => `${drawing}\nVous n'avez pas trouvé. La solution était ${secret}\n`,
  },
  "a printed list": {
    shape: lower,
    cells: (cells) => `[${cells.map((cell) => `'${cell ?? "_"}'`).join(", ")}]`,
    board: ({ word, left, tried }) =>
      `${word}\n[${tried.map((one) => `'${one}'`).join(", ")}]\nchances restantes ${left}\nlettre?`,
  },
  "stars and hearts, in English": {
    cells: (cells) => cells.map((cell) => cell ?? "*").join(""),
    board: ({ word, left }) => `Word: ${word}   ${"❤️".repeat(Math.max(0, left))}\nGuess a letter: `,
    won: ({ secret, errors }) => `You win! The word was ${secret}, with ${errors} mistakes.\n`,
    lost: ({ secret }) => `You lose. The word was ${secret}.\n`,
  },
  "dots, and capitals only": {
    same: (letter, typed) => letter === typed,
    cells: (cells) => cells.map((cell) => cell ?? ".").join(""),
  },
  "an offer to play again": {
    after: "Voulez-vous rejouer ? (o/n) ",
    won: ({ errors, left }) => `Gagné, avec ${errors} fautes. Il vous restait ${left} essais.\n`,
  },
  "a new game at once": { restarts: true },
  "a name and a menu": {
    questions: ["Quel est ton prénom ? ", "1. Jouer\n2. Quitter\nChoix : ", "Appuyez sur Entrée…"],
  },
  "folded accents": { words: ["élève", "forêt", "garçon", "éléphant", "hélicoptère", "bébé"] },
  "strict accents": {
    words: ["élève", "forêt", "banane", "éléphant", "tortue", "ananas"],
    same: (letter, typed) => letter.toLowerCase() === typed.toLowerCase(),
  },
  "hyphens and spaces": {
    words: ["arc-en-ciel", "pomme de terre", "aujourd'hui", "chou-fleur"],
    cells: spaced("_"),
  },
  "one word, told to whoever debugs": { words: ["bonjour"], opening: "bonjour\n" },
  "short words": { words: ["or", "le", "ici", "mot", "eau", "perdu", "gagne", "lettre", "erreur"] },
  "a word never told": { lost: () => "Perdu !\n", won: ({ errors }) => `Gagné en ${errors} erreurs\n` },
  "words that never come back": { isUnseeded: true },
  "no counter": { board: ({ word }) => `${word}\nLettre : `, blind: ["counter starts at 8"] },
  "the first letter given": { givesFirst: true, cells: spaced("_"), blind: ["first letter skipped"] },
  "the word in the question": {
    board: ({ word, left }) => `${left} essais restants\nVotre idée pour ${word} : `,
  },
  "a count of tries at the end": {
    won: ({ errors }) => `Gagné, après ${errors} essais ratés.\n`,
    // « Essais » may as well count every turn.
    blind: ["count of turns"],
  },
  "costly repeats": { repeatsCost: true },
};

/** Each fault, with the checks of which one at least must fail. */
export const FAULTS = {
  "first occurrence only": ["lettres"],
  "last occurrence only": ["lettres"],
  "last letter skipped": ["lettres"],
  "first letter skipped": ["lettres"],
  "a hit costs": ["gratuité", "défaite"],
  "a miss costs two": ["erreur", "défaite"],
  "a miss is free": ["erreur", "défaite"],
  "six lives": ["défaite"],
  "eight lives": ["défaite"],
  "counter starts at 8": ["défaite", "erreur"],
  "drawing stuck": ["dessin"],
  "drawing backwards": ["dessin"],
  "no drawing": ["dessin"],
  "word changes": ["mot", "lettres"],
  "letters forgotten": ["mot"],
  "never won": ["victoire"],
  "won too soon": ["victoire"],
  "count off by one": ["bilan"],
  "count of turns": ["bilan"],
};

function* game(style, fault, roll) {
  const draw = () => style.shape(style.words[roll(style.words.length)]);
  let text = style.opening;
  for (const question of style.questions ?? []) {
    yield text + question;
    text = "";
  }
  do {
    let secret = draw();
    const lives = { "six lives": 6, "eight lives": 8 }[fault] ?? 7;
    const isShown = (cell, at) => !/\p{L}/u.test(cell) || (style.givesFirst && at === 0);
    const blanks = () => [...secret].map((cell, at) => (isShown(cell, at) ? cell : undefined));
    let cells = blanks();
    let misses = 0;
    const tried = [];
    const state = (typed) => {
      const step = Math.min(
        7,
        { "drawing stuck": Math.min(misses, 3), "drawing backwards": 8 - misses }[fault] ?? misses,
      );
      return {
        secret,
        typed,
        tried,
        misses: misses - Number(fault === "counter starts at 8" && misses > 2),
        turns: tried.length,
        word: style.cells(cells),
        left: lives - misses + Number(fault === "counter starts at 8"),
        drawing: fault === "no drawing" ? "" : style.drawing(step),
        errors: { "count off by one": misses + 1, "count of turns": tried.length }[fault] ?? misses,
      };
    };
    const isWon = () =>
      cells.filter((cell) => !cell).length <= (fault === "won too soon" && tried.length > 0 ? 1 : 0);
    while (misses < lives && (fault === "never won" || !isWon())) {
      const typed = yield text + style.board(state());
      if (tried.includes(typed) && !style.repeatsCost) {
        text = "Vous avez déjà essayé cette lettre.\n";
        continue;
      }
      tried.push(typed);
      if (fault === "word changes" && tried.length === 3) {
        secret = style.shape([...secret].reverse().join(""));
      }
      let places = [...secret].flatMap((cell, at) => (style.same(cell, typed) ? [at] : []));
      const isHit = places.length > 0;
      if (fault === "first occurrence only") places = places.slice(0, 1);
      if (fault === "last occurrence only") places = places.slice(-1);
      if (fault === "last letter skipped") places = places.filter((at) => at < secret.length - 1);
      if (fault === "first letter skipped") places = places.filter((at) => at > 0);
      if (fault === "letters forgotten" && isHit) cells = blanks();
      for (const at of places) cells[at] = secret[at];
      misses += isHit
        ? Number(fault === "a hit costs")
        : ({ "a miss costs two": 2, "a miss is free": 0 }[fault] ?? 1);
      text = (isHit ? style.hit : style.miss)(state(typed));
    }
    text += (isWon() ? style.won : style.lost)(state());
  } while (style.restarts);
  if (style.after) yield text + style.after;
  return text;
}

/** A console game without a process, so that every style can be tried with every fault. */
export function simulated(changes, fault, salt = "") {
  const style = { ...CLASSIC, ...changes };
  let starts = 0;
  return {
    hasTime: () => true,
    start(seed) {
      const running = game(style, fault, seededDice(`${salt}${style.isUnseeded ? starts++ : seed}`));
      return {
        async next(line) {
          const { value, done } = running.next(line);
          return { text: value, isWaiting: !done };
        },
        close() {},
      };
    },
  };
}
