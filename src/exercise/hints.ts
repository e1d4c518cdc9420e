import type { Case } from "./cases.js";
import type { Tongue } from "./check.js";
import type { TaskId, Value } from "./tasks.js";

export interface Mistake {
  readonly id: TaskId;
  readonly args: Case;
  readonly expected: Value;
  /** Null when nothing was returned. */
  readonly got: unknown;
  readonly printed: boolean;
}

const FIRST_ONLY =
  "Une lettre peut figurer plusieurs fois dans le mot : seule la première est prise en compte.";
const LAST_ONLY =
  "Une lettre peut figurer plusieurs fois dans le mot : seule la dernière est prise en compte.";
const EARLY_RETURN = "Un return placé dans une boucle l'arrête aussitôt : tout le mot est-il examiné ?";
const BOUNDS = "Regardez où votre boucle commence et où elle s'arrête : il s'en faut d'un caractère.";
const FROM_ZERO = "Tout est décalé d'un rang : le premier caractère a l'indice 0.";

const isSame = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "une liste";
  const kinds: Record<string, string> = { string: "une chaîne", number: "un nombre", boolean: "un booléen" };
  return kinds[typeof value] ?? "autre chose";
}

function aboutPlaces(got: unknown[], expected: number[], word: string): string | false {
  const isShifted = got.length > 0 && got.length === expected.length;
  if (isShifted && expected.every((place, at) => Math.abs(Number(got[at]) - place) === 1)) return FROM_ZERO;
  if (expected.length > 1 && got.length > 0 && got.every((place) => place === expected[0])) return FIRST_ONLY;
  if (expected.length > 1 && isSame(got, expected.slice(-1))) return LAST_ONLY;
  if (isSame(got.toReversed(), expected)) return "Les indices sont attendus en ordre croissant.";
  if (expected.length === 0) return "Quand la lettre est absente, il n'y a aucun indice à donner.";
  return word.length === 1 ? BOUNDS : EARLY_RETURN;
}

function aboutText(got: string, expected: string, blank: string): string | false {
  if (got.trim() === expected) return "Il y a une espace de trop à une extrémité.";
  if (got.replaceAll(" ", "") === expected) return "Cette fonction n'ajoute pas d'espaces.";
  if (got.toLowerCase() === expected) return "Les minuscules doivent rester des minuscules.";
  if (Math.abs(got.length - expected.length) === 1) return BOUNDS;
  const place = [...expected].findIndex((cell, at) => cell !== got[at]);
  const letter = expected[place] ?? blank;
  if (got.length !== expected.length || letter === blank || got[place] !== blank) return false;
  if (expected.indexOf(letter) < place) return FIRST_ONLY;
  return expected.lastIndexOf(letter) > place && LAST_ONLY;
}

function aboutTurn(got: unknown[], [lives, found]: Value[], isHit: boolean): string {
  if (got.length !== 3 || typeof got[0] !== "number") {
    return "Il faut trois valeurs, dans cet ordre : les essais restants, les lettres trouvées, les lettres tentées.";
  }
  if (got[0] !== lives)
    return isHit ? "Une bonne lettre ne coûte rien." : "Une erreur coûte un essai, et un seul.";
  if (String(got[1]).length !== String(found).length) {
    return "Les lettres trouvées sont celles d'avant, plus la nouvelle si elle est dans le mot.";
  }
  return "Bonne ou mauvaise, une lettre jouée s'ajoute aux lettres tentées.";
}

function aboutTask({ id, args, expected, got }: Mistake): string | false {
  const [first = "", second = ""] = args.map(String);
  switch (id) {
    case "places":
      return aboutPlaces(got as unknown[], expected as number[], second);
    case "turn":
      return aboutTurn(got as unknown[], expected as Value[], first.includes(second));
    case "occurs":
      if (expected === false)
        return "La lettre n'est pas dans ce mot : que renvoie la fonction dans ce cas ?";
      return second.length === 1 ? BOUNDS : EARLY_RETURN;
    case "found":
      if (expected === false) return `Chaque lettre du mot doit être trouvée. ${EARLY_RETURN}`;
      return "Ni l'ordre ni le nombre des lettres trouvées ne comptent, et le mot peut répéter une lettre.";
    case "validate":
      if (first.length !== 1)
        return "Une saisie vide ou trop longue n'est pas une lettre seule : voyez cela d'abord.";
      return expected === 1
        ? "Un chiffre ou un signe n'est pas une lettre."
        : "Relisez le sens de 0, 1 et 2.";
    case "hide":
      return first.includes(" ")
        ? "Une espace est aussi un caractère."
        : aboutText(String(got), String(expected), "");
    default:
      return aboutText(String(got), String(expected), id === "mask" ? "_" : ".");
  }
}

/** Names the classic mistake that would give this result. It says where to look, never what to write. */
export function hintFor(mistake: Mistake, tongue: Tongue): string | false {
  const { got, expected, printed } = mistake;
  if (got === null) {
    return printed && mistake.id !== "turn"
      ? `Afficher n'est pas renvoyer : ${tongue === "python" ? "print" : "console.log"} montre le résultat à l'écran, return le donne au reste du programme.`
      : "Dans ce cas, la fonction se termine sans passer par un return.";
  }
  if (kindOf(got) !== kindOf(expected)) return `On attend ${kindOf(expected)}, et non ${kindOf(got)}.`;
  return aboutTask(mistake);
}
