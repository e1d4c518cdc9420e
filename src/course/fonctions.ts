import { cles, decouper, deplier, type Lettres, masquer, type Saisie } from "./lettres.js";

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
export function validerLettre(s: Saisie, lettresTentees: Lettres): 0 | 1 | 2 {
  if (typeof s !== "string" || decouper(s).length !== 1 || cles(s).length !== 1) return 1;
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

/** La lettre figure-t-elle dans le mot ? */
export function estUneLettre(lettre: Saisie, mot: string): boolean {
  return caracteres(lettre, mot).length > 0;
}

/** Les indices de la lettre dans le mot, en ordre croissant : ("i", "victoire") donne `[1, 5]`. */
export function caracteres(lettre: Saisie, mot: string): number[] {
  if (typeof lettre !== "string") return [];
  // Un espace ou un tiret n'a pas de clé : on le compare tel quel.
  const cle = (caractere: string): string => cles(caractere).join("") || caractere;
  return deplier(mot).flatMap((caractere, indice) => (cle(caractere) === cle(lettre) ? [indice] : []));
}

/** Place la lettre aux positions données : ("......", "r", [1, 2, 5]) donne `.rr..r`. */
export function decouvre(motCache: string, lettre: Saisie, positions: readonly number[]): string {
  if (typeof lettre !== "string") return motCache;
  return decouper(motCache)
    .map((caractere, indice) => (positions.includes(indice) ? lettre : caractere))
    .join("");
}

/** Un point par caractère. Comme dans le jeu, « œ » en vaut deux. */
export function cache(mot: string): string {
  return ".".repeat(deplier(mot).length);
}
