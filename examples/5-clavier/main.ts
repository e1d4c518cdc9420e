// Une page qui se joue au clavier. Chaque événement modifie l'état, puis afficher() redessine tout.
// Pour jouer : npm run exemple 5
import {
  aTrouve,
  choisirMot,
  estUneLettre,
  intercalerEspaces,
  motAAfficher,
  validerLettre,
} from "pendu/cours";

// « as » indique à TypeScript ce que nous savons de la page : ces éléments existent, et voici leur type.
const nouvelle = document.getElementById("nouvelle") as HTMLButtonElement;
const message = document.getElementById("message") as HTMLElement;
const affichage = document.getElementById("mot") as HTMLElement;
const lettres = document.getElementById("lettres") as HTMLElement;
const pieces = document.querySelectorAll("svg > *");

let mot = "";
let tentees = "";
let erreurs = 0;
let enCours = false;

function afficher(): void {
  affichage.textContent = intercalerEspaces(enCours ? motAAfficher(mot, tentees) : mot);
  for (const [rang, piece] of pieces.entries()) piece.classList.toggle("cachee", rang >= erreurs);
  for (const touche of lettres.querySelectorAll("button")) {
    const tentee = estUneLettre(touche.textContent, tentees);
    touche.classList.toggle("tentee", tentee);
    touche.disabled = tentee || !enCours;
  }
  // On ne recommence pas au milieu d'une partie.
  nouvelle.disabled = enCours;
  if (!enCours) nouvelle.focus();
}

function commencer(): void {
  mot = choisirMot().toUpperCase();
  tentees = "";
  erreurs = 0;
  enCours = true;
  message.textContent = "Bonne chance !";
  afficher();
}

function proposer(lettre: string): void {
  // Hors d'une partie, rien ne compte. Un chiffre, « F5 » ou une lettre déjà tentée non plus.
  if (!enCours || validerLettre(lettre, tentees) !== 0) return;
  tentees += lettre;
  if (!estUneLettre(lettre, mot)) erreurs += 1;
  if (aTrouve(mot, tentees) || erreurs === pieces.length) {
    enCours = false;
    message.textContent = erreurs < pieces.length ? "Victoire !" : "Perdu !";
  }
  afficher();
}

for (const lettre of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
  const touche = document.createElement("button");
  touche.textContent = lettre;
  touche.addEventListener("click", () => proposer(lettre));
  lettres.append(touche);
}
nouvelle.addEventListener("click", commencer);
document.addEventListener("keydown", (evenement) => {
  // Ctrl-R recharge la page : ce n'est pas la lettre R.
  if (!evenement.ctrlKey && !evenement.metaKey && !evenement.altKey) proposer(evenement.key);
});
afficher();
