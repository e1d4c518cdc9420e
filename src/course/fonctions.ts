import { cles, decouper, deplier, type Lettres, masquer } from "./lettres.js";

/** La petite liste par défaut. */
export const MOTS: readonly string[] = [
  "python",
  "ordinateur",
  "pendu",
  "clavier",
  "souris",
  "programmation",
  "console",
];

/** Tire un mot au hasard. */
export function choisirMot(mots: readonly string[] = MOTS): string {
  const mot = mots[Math.floor(Math.random() * mots.length)];
  if (mot === undefined) throw new RangeError("La liste de mots est vide.");
  return mot;
}

/** Le mot, avec `_` à la place des lettres qui restent à trouver : ("garage", "uae") donne `_a_a_e`. */
export function motAAfficher(mot: string, lettresTrouvees: Lettres): string {
  return masquer(mot, lettresTrouvees, "_");
}

/** 1 si `s` n'est pas une lettre seule, 2 si cette lettre a déjà été tentée, 0 sinon. */
export function validerLettre(s: string, lettresTentees: Lettres): 0 | 1 | 2 {
  if (decouper(s).length !== 1 || cles(s).length !== 1) return 1;
  return estUneLettre(s, cles(lettresTentees).join("")) ? 2 : 0;
}

/** Toutes les lettres du mot sont-elles trouvées ? */
export function aTrouve(mot: string, lettresTrouvees: Lettres): boolean {
  return !motAAfficher(mot, lettresTrouvees).includes("_");
}

/** "python" donne `p y t h o n`. */
export function intercalerEspaces(s: string): string {
  return decouper(s).join(" ");
}

/**
 * Joue une lettre et renvoie le nouvel état : `[essaisRestants, trouvees, tentees]`.
 * Le résultat est annoncé par `message`. Une saisie refusée ne coûte rien.
 */
export function tourDeJeu(
  mot: string,
  lettre: string,
  trouvees: string,
  tentees: string,
  essaisRestants: number,
  message: (texte: string) => void = console.log,
): [essaisRestants: number, trouvees: string, tentees: string] {
  const refus = validerLettre(lettre, tentees);
  if (refus !== 0) {
    message(refus === 1 ? "Proposez une seule lettre." : `Vous avez déjà essayé « ${lettre} ».`);
    return [essaisRestants, trouvees, tentees];
  }
  if (estUneLettre(lettre, mot)) {
    message(`Bravo, « ${lettre} » est dans le mot !`);
    return [essaisRestants, trouvees + lettre, tentees + lettre];
  }
  message(`Raté, « ${lettre} » n'est pas dans le mot.`);
  return [Math.max(0, essaisRestants - 1), trouvees, tentees + lettre];
}

/** La lettre figure-t-elle dans le mot ? */
export function estUneLettre(lettre: string, mot: string): boolean {
  return caracteres(lettre, mot).length > 0;
}

/** Les indices de la lettre dans le mot, en ordre croissant : ("i", "victoire") donne `[1, 5]`. */
export function caracteres(lettre: string, mot: string): number[] {
  // Un espace ou un tiret n'a pas de clé : on le compare tel quel.
  const cle = (caractere: string): string => cles(caractere).join("") || caractere;
  return deplier(mot).flatMap((caractere, indice) => (cle(caractere) === cle(lettre) ? [indice] : []));
}

/** Place la lettre aux positions données : ("......", "r", [1, 2, 5]) donne `.rr..r`. */
export function decouvre(motCache: string, lettre: string, positions: readonly number[]): string {
  return decouper(motCache)
    .map((caractere, indice) => (positions.includes(indice) ? lettre : caractere))
    .join("");
}

/** Un point par caractère. Comme dans le jeu, « œ » en vaut deux. */
export function cache(mot: string): string {
  return ".".repeat(deplier(mot).length);
}
