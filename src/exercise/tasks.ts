import { MOTS } from "../course/fonctions.js";
import { plain, type Tongue } from "./check.js";

export type Value = string | number | boolean | readonly Value[];

/** One function that the statement asks for. */
export interface Task {
  readonly names: Readonly<Record<Tongue, string>>;
  /** As TypeScript declares them. */
  readonly parameters: readonly string[];
  readonly returns: string;
  readonly purpose: string;
  readonly examples: readonly (readonly Value[])[];
  /** Absent when the result is drawn at random. */
  readonly expected?: (...args: never[]) => Value;
}

const masked = (word: string, found: string): string =>
  [...word].map((letter) => (found.includes(letter) ? letter : "_")).join("");

const placesOf = (letter: string, word: string): number[] =>
  [...word].flatMap((other, place) => (other === letter ? [place] : []));

export const TASKS = {
  choose: {
    names: { python: "choisir_mot", javascript: "choisirMot" },
    parameters: ["mots: string[]"],
    returns: "string",
    purpose: "Renvoie un mot tiré au hasard dans la liste `mots`. Chacun doit pouvoir sortir.",
    examples: [[MOTS]],
  },
  mask: {
    names: { python: "mot_a_afficher", javascript: "motAAfficher" },
    parameters: ["mot: string", "lettresTrouvees: string"],
    returns: "string",
    purpose: "Renvoie le mot, avec `_` à la place de chaque lettre qui reste à trouver.",
    examples: [
      ["garage", "u"],
      ["garage", "uae"],
    ],
    expected: masked,
  },
  validate: {
    names: { python: "valider_lettre", javascript: "validerLettre" },
    parameters: ["s: string", "lettresTentees: string"],
    returns: "number",
    purpose: "Renvoie 1 si `s` n'est pas une lettre seule, 2 si cette lettre a déjà été tentée, et 0 sinon.",
    examples: [
      ["ab", ""],
      ["7", ""],
      ["a", "ba"],
      ["c", "ba"],
    ],
    expected: (typed: string, tried: string) =>
      /^[a-z]$/.test(typed) ? 2 * Number(tried.includes(typed)) : 1,
  },
  found: {
    names: { python: "a_trouve", javascript: "aTrouve" },
    parameters: ["mot: string", "lettresTrouvees: string"],
    returns: "boolean",
    purpose: "Dit si toutes les lettres du mot sont trouvées.",
    examples: [
      ["garage", ""],
      ["garage", "ae"],
      ["garage", "gare"],
    ],
    expected: (word: string, found: string) => masked(word, found) === word,
  },
  space: {
    names: { python: "intercaler_espaces", javascript: "intercalerEspaces" },
    parameters: ["s: string"],
    returns: "string",
    purpose: "Renvoie `s` avec une espace entre deux caractères voisins, et aucune aux extrémités.",
    examples: [["python"]],
    expected: (text: string) => [...text].join(" "),
  },
  turn: {
    names: { python: "tour_de_jeu", javascript: "tourDeJeu" },
    parameters: [
      "mot: string",
      "lettre: string",
      "trouvees: string",
      "tentees: string",
      "essaisRestants: number",
    ],
    returns: "[number, string, string]",
    purpose:
      "Joue une lettre pas encore tentée, et affiche si elle est dans le mot.\nRenvoie les essais restants, les lettres trouvées et les lettres tentées, mis à jour.",
    examples: [
      ["garage", "a", "", "", 5],
      ["garage", "z", "a", "a", 5],
    ],
    expected: (word: string, letter: string, found: string, tried: string, lives: number) =>
      word.includes(letter) ? [lives, found + letter, tried + letter] : [lives - 1, found, tried + letter],
  },
  occurs: {
    names: { python: "est_une_lettre", javascript: "estUneLettre" },
    parameters: ["lettre: string", "mot: string"],
    returns: "boolean",
    purpose: "Dit si la lettre figure dans le mot.",
    examples: [
      ["i", "victoire"],
      ["e", "la disparition"],
    ],
    expected: (letter: string, word: string) => word.includes(letter),
  },
  places: {
    names: { python: "caractères", javascript: "caracteres" },
    parameters: ["lettre: string", "mot: string"],
    returns: "number[]",
    purpose: "Renvoie la liste des indices de la lettre dans le mot, en ordre croissant.",
    examples: [
      ["i", "victoire"],
      ["e", "la disparition"],
    ],
    expected: placesOf,
  },
  uncover: {
    names: { python: "découvre", javascript: "decouvre" },
    parameters: ["motCache: string", "lettre: string", "positions: number[]"],
    returns: "string",
    purpose: "Renvoie le mot caché, avec la lettre placée à chacune des positions.",
    examples: [
      ["......", "r", [1, 2, 5]],
      ["erre.r", "u", [4]],
      ["erre.r", "u", []],
    ],
    expected: (hidden: string, letter: string, places: number[]) =>
      [...hidden].map((cell, place) => (places.includes(place) ? letter : cell)).join(""),
  },
  hide: {
    names: { python: "caché", javascript: "cache" },
    parameters: ["mot: string"],
    returns: "string",
    purpose: "Renvoie une chaîne faite d'un point par caractère du mot.",
    examples: [["anticonstitutionnellement"], [""]],
    expected: (word: string) => ".".repeat(word.length),
  },
} satisfies Record<string, Task>;

export type TaskId = keyof typeof TASKS;

export const TASKS_OF: Readonly<Record<2 | 3, readonly TaskId[]>> = {
  2: ["choose", "mask", "validate", "found", "space", "turn"],
  3: ["occurs", "places", "uncover", "hide"],
};

export function expectedOf(id: TaskId, args: readonly Value[]): Value | undefined {
  const task: Task = TASKS[id];
  return task.expected?.(...(args as never[]));
}

/** Equal for `caractères` and `caracteres`, `a_trouve` and `aTrouve`, `intercaller` and `intercaler`. */
export function nameKey(name: string): string {
  return plain(name).replaceAll("_", "").replace("intercaller", "intercaler");
}

/** A value as the student would type it. */
export function literal(value: Value, tongue: Tongue): string {
  if (typeof value === "object") return `[${value.map((item) => literal(item, tongue)).join(", ")}]`;
  if (typeof value === "boolean" && tongue === "python") return value ? "True" : "False";
  return JSON.stringify(value);
}

/** Python returns several values as a tuple. */
export function resultLiteral(id: TaskId, value: Value, tongue: Tongue): string {
  const text = literal(value, tongue);
  return id === "turn" && tongue === "python" ? `(${text.slice(1, -1)})` : text;
}

export function callLiteral(name: string, args: readonly Value[], tongue: Tongue): string {
  return `${name}(${literal(args, tongue).slice(1, -1)})`;
}

export function parameterNames(id: TaskId, tongue: Tongue): string[] {
  const names = TASKS[id].parameters.map((parameter) => parameter.replace(/:.*/, ""));
  return tongue === "python" ? names.map((name) => name.replace(/[A-Z]/g, "_$&").toLowerCase()) : names;
}
