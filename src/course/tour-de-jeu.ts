import { estUneLettre, validerLettre } from "./fonctions.js";
import type { Lettres, Saisie } from "./lettres.js";

/**
 * Joue une lettre et renvoie le nouvel état : `[essaisRestants, trouvees, tentees]`.
 * Le résultat est annoncé par `message`. Une saisie refusée ne coûte rien.
 */
export function tourDeJeu(
  mot: string,
  lettre: Saisie,
  trouvees: string,
  tentees: string,
  essaisRestants: number,
  message?: (texte: string) => void,
): [essaisRestants: number, trouvees: string, tentees: string];
/** Avec des tableaux de lettres, on reçoit de nouveaux tableaux : ceux qu'on a donnés ne changent pas. */
export function tourDeJeu(
  mot: string,
  lettre: Saisie,
  trouvees: readonly string[],
  tentees: readonly string[],
  essaisRestants: number,
  message?: (texte: string) => void,
): [essaisRestants: number, trouvees: string[], tentees: string[]];
export function tourDeJeu(
  mot: string,
  lettre: Saisie,
  trouvees: Lettres,
  tentees: Lettres,
  essaisRestants: number,
  message: (texte: string) => void = console.log,
): [number, Lettres, Lettres] {
  const refus = validerLettre(lettre, tentees);
  if (typeof lettre !== "string" || refus !== 0) {
    message(refus === 1 ? "Proposez une seule lettre." : `Vous avez déjà essayé « ${lettre} ».`);
    return [essaisRestants, trouvees, tentees];
  }
  if (estUneLettre(lettre, mot)) {
    message(`Bravo, « ${lettre} » est dans le mot !`);
    return [essaisRestants, trouvees.concat(lettre), tentees.concat(lettre)];
  }
  message(`Raté, « ${lettre} » n'est pas dans le mot.`);
  return [Math.max(0, essaisRestants - 1), trouvees, tentees.concat(lettre)];
}
