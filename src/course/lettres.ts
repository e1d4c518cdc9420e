import { cellsOf, isLetter, lettersOf, wordKey } from "../core/letters.js";

/** Des lettres, dans une chaîne ("ae") ou dans un tableau (["a", "e"]). */
export type Lettres = string | readonly string[];

/** Ce que le joueur a tapé. `prompt()` donne `null` quand on l'annule : ce n'est pas une lettre. */
export type Saisie = string | null | undefined;

/** Découpe un texte en caractères, sans séparer une lettre de son accent. */
export function decouper(texte: string): string[] {
  return cellsOf(texte.normalize("NFC"));
}

/** Écrit « œ », « æ » et « ß » en deux lettres, car chacune se devine séparément. */
export function deplier(mot: string): string[] {
  return decouper(mot).flatMap((caractere) => {
    const lettres = lettersOf(caractere);
    if (lettres.length < 2) return caractere;
    return caractere === caractere.toLowerCase() ? lettres.map((lettre) => lettre.toLowerCase()) : lettres;
  });
}

/** Ce qu'on compare : la lettre en capitale et sans accent. « œ » en donne deux, un chiffre aucune. */
export function cles(lettres: Lettres): string[] {
  const textes = Array.from(lettres ?? "").filter((lettre) => typeof lettre === "string");
  return cellsOf(wordKey(textes.join(""), "fold"));
}

/** Remplace par `signe` chaque lettre qui reste à trouver. La ponctuation est toujours visible. */
export function masquer(mot: string, lettresTrouvees: Lettres, signe: string): string {
  const trouvees = cles(lettresTrouvees);
  const estVisible = (caractere: string): boolean =>
    !isLetter(caractere) || trouvees.includes(wordKey(caractere, "fold"));
  return deplier(mot.replaceAll("_", " "))
    .map((caractere) => (estVisible(caractere) ? caractere : signe))
    .join("");
}
