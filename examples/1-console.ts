// Le pendu en console : sept tentatives, et un dessin à chaque erreur.
// Pour jouer : npm run exemple 1 [mot]
import { aTrouve, choisirMot, estUneLettre, imagePendu, motAAfficher, validerLettre } from "pendu/cours";
import { demander, fermer } from "./terminal.js";

const TENTATIVES = 7;

const mot = (process.argv[2] ?? choisirMot()).toUpperCase();
// Ces deux variables suffisent à décrire la partie : tout ce qu'on affiche s'en déduit.
let tentees = "";
let restantes = TENTATIVES;

while (restantes > 0 && !aTrouve(mot, tentees)) {
  console.log(motAAfficher(mot, tentees));
  console.log(restantes > 1 ? `${restantes} tentatives restantes.` : "1 tentative restante.");
  const lettre = await demander("Lettre : ");

  // Une saisie refusée ne coûte rien.
  const refus = validerLettre(lettre, tentees);
  if (refus !== 0) {
    console.log(refus === 1 ? "Proposez une seule lettre." : "Vous avez déjà essayé cette lettre.");
    continue;
  }

  tentees += lettre;
  if (!estUneLettre(lettre, mot)) {
    restantes -= 1;
    console.log(imagePendu(restantes));
  }
}
fermer();

if (restantes === 0) {
  console.log(`Perdu ! Le mot était ${mot}.`);
} else {
  const erreurs = TENTATIVES - restantes;
  const bilan =
    erreurs === 0 ? "sans faire d'erreur" : `en faisant ${erreurs} erreur${erreurs > 1 ? "s" : ""}`;
  console.log(mot);
  console.log(`Félicitations, vous avez trouvé ${bilan} !`);
}
