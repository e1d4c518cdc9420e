// Des fonctions pures : elles ne lisent rien, n'affichent rien et ne modifient pas leurs arguments.
// On peut donc les tester une à une, sans jouer. Celles de « pendu/cours » sont écrites de la même façon.
import { estUneLettre, intercalerEspaces, motAAfficher } from "pendu/cours";

/** Ce que voit le joueur : ("garage", "ae", 5) donne « _ a _ a _ e   (5 essais) ». */
export function plateau(mot: string, trouvees: string, essais: number): string {
  return `${intercalerEspaces(motAAfficher(mot, trouvees))}   (${accorder(essais, "essai")})`;
}

/** En français, zéro et un sont au singulier : « 0 point », « 1 point », « 2 points ». */
export function accorder(nombre: number, nom: string): string {
  return `${nombre} ${nom}${nombre > 1 ? "s" : ""}`;
}

/** Les mots qui ne s'écrivent qu'avec les lettres de a à z. */
export function sansAccents(mots: string[]): string[] {
  return mots.filter((mot) => /^[a-z]+$/.test(mot));
}

/** Les mots qu'on ne distingue pas du modèle tant qu'aucune lettre n'est trouvée. */
export function sosies(modele: string, mots: string[]): string[] {
  const tirets = motAAfficher(modele, "");
  return mots.filter((mot) => mot.length === modele.length && motAAfficher(mot, "") === tirets);
}

/**
 * Le secret du mode Dieu. On range les mots encore possibles en familles, selon ce que la lettre y révèle,
 * et l'on garde la plus nombreuse. Dieu change ainsi de mot sans jamais contredire ses réponses.
 */
export function plusGrandeFamille(mots: string[], lettre: string): string[] {
  const familles = new Map<string, string[]>();
  let plusGrande: string[] = [];
  for (const mot of mots) {
    const reponse = motAAfficher(mot, lettre);
    const famille = familles.get(reponse) ?? [];
    famille.push(mot);
    familles.set(reponse, famille);
    // À égalité, Dieu préfère répondre non.
    const egalite = famille.length === plusGrande.length && !estUneLettre(lettre, mot);
    if (famille.length > plusGrande.length || egalite) plusGrande = famille;
  }
  return plusGrande;
}
