// Une série de parties. Ce fichier dialogue avec le joueur ; les calculs sont dans fonctions.ts.
// Pour jouer : npm run exemple 2 -- [--accents] [--dictionnaire] [--dieu] [mots…]
import { parseArgs } from "node:util";
import { aTrouve, choisirMot, imagePendu, tourDeJeu, validerLettre } from "pendu/cours";
import { loadWords } from "pendu/words";
import { demander, fermer } from "../terminal.js";
import { accorder, plateau, plusGrandeFamille, sansAccents, sosies } from "./fonctions.js";

const ESSAIS = 7;

/** Redemande jusqu'à obtenir une lettre seule, qui n'a pas encore été tentée. */
async function demanderLettre(tentees: string): Promise<string> {
  while (true) {
    const lettre = await demander("Votre lettre : ");
    const refus = validerLettre(lettre, tentees);
    if (refus === 0) return lettre;
    console.log(refus === 1 ? "Proposez une seule lettre." : "Vous avez déjà essayé cette lettre.");
  }
}

/** Joue une partie, et renvoie vrai si elle est gagnée. */
async function jouerPartie(mots: string[], dieu: boolean): Promise<boolean> {
  let mot = choisirMot(mots);
  // Un adversaire honnête n'a qu'un mot en tête. Dieu garde tous ceux qui restent possibles.
  let possibles = dieu ? sosies(mot, mots) : [mot];
  let [essais, trouvees, tentees] = [ESSAIS, "", ""];

  console.log("Bienvenue dans le jeu du pendu !");
  while (essais > 0 && !aTrouve(mot, trouvees)) {
    console.log(plateau(mot, trouvees, essais));
    const lettre = await demanderLettre(tentees);
    possibles = plusGrandeFamille(possibles, lettre);
    mot = choisirMot(possibles);
    [essais, trouvees, tentees] = tourDeJeu(mot, lettre, trouvees, tentees, essais);
    if (essais < ESSAIS) console.log(imagePendu(essais));
  }
  console.log(`${essais > 0 ? "Gagné" : "Perdu"} ! Le mot était « ${mot} ».`);
  return essais > 0;
}

/** Redemande jusqu'à obtenir oui ou non. */
async function veutRejouer(): Promise<boolean> {
  while (true) {
    const reponse = (await demander("Rejouer ? (o/n) ")).toLowerCase();
    if (["o", "oui"].includes(reponse)) return true;
    if (["n", "non"].includes(reponse)) return false;
  }
}

/** Un point par victoire, jusqu'à la première défaite ou jusqu'à ce que le joueur s'arrête. */
async function jouerSerie(mots: string[], dieu: boolean): Promise<void> {
  let score = 0;
  while (await jouerPartie(mots, dieu)) {
    score += 1;
    if (!(await veutRejouer())) break;
  }
  console.log(`Votre score : ${accorder(score, "point")}.`);
}

const { values: options, positionals: motsDonnes } = parseArgs({
  options: { accents: { type: "boolean" }, dictionnaire: { type: "boolean" }, dieu: { type: "boolean" } },
  allowPositionals: true,
});
const entrees = await loadWords({ language: "fr", level: options.dictionnaire ? "dictionary" : "easy" });
const tous = entrees.map((entree) => entree.word);
const mots = options.accents ? tous : sansAccents(tous);

await jouerSerie(motsDonnes.length > 0 ? motsDonnes : mots, options.dieu === true);
fermer();
