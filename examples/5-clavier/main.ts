// Une page qui se joue au clavier. Chaque événement modifie l'état, puis afficher() met la page à jour.
// Les noms sont ceux de l'énoncé habituel, où un « g » signale une variable globale.
// Pour jouer : npm run exemple 5
import { caracteres, choisirMot, estUneLettre, MOTS, validerLettre } from "pendu/cours";

// « as » indique à TypeScript ce que nous savons de la page : ces éléments existent, et voici leur type.
const nouvelle = document.getElementById("nouvelle") as HTMLButtonElement;
const message = document.getElementById("message") as HTMLElement;
const affichage = document.getElementById("mot") as HTMLElement;
const lettres = document.getElementById("lettres") as HTMLElement;
const pieces = document.querySelectorAll("svg > *");

const gMotsPossibles = MOTS.map((mot) => mot.toUpperCase());
let gMotTendu = "";
let gNbLettresRestantes = 0;
let gLettresTentees = "";
let gNbErreurs = 0;

function enCours(): boolean {
  return gNbLettresRestantes > 0 && gNbErreurs < pieces.length;
}

function afficher(): void {
  for (const [rang, piece] of pieces.entries()) piece.classList.toggle("cachee", rang >= gNbErreurs);
  for (const touche of lettres.querySelectorAll("button")) {
    const tentee = estUneLettre(touche.textContent, gLettresTentees);
    touche.classList.toggle("tentee", tentee);
    touche.disabled = tentee || !enCours();
  }
  // On ne recommence pas au milieu d'une partie.
  nouvelle.disabled = enCours();
  if (!enCours()) nouvelle.focus();
}

/** Tire un mot, et prépare un élément .lettreTendue pour chacune de ses lettres. */
function choisirMotTendu(): void {
  gMotTendu = choisirMot(gMotsPossibles);
  gNbLettresRestantes = gMotTendu.length;
  affichage.innerHTML = '<span class="lettreTendue">_</span> '.repeat(gMotTendu.length);
}

/** Écrit la lettre à toutes ses places, et renvoie vrai si le mot la contient. */
function placerLettre(lettre: string): boolean {
  const places = caracteres(lettre, gMotTendu);
  for (const [place, element] of document.querySelectorAll(".lettreTendue").entries()) {
    if (places.includes(place)) element.textContent = gMotTendu.charAt(place);
  }
  gNbLettresRestantes -= places.length;
  return places.length > 0;
}

/** Annonce la défaite, et montre le mot. */
function perdu(): void {
  message.textContent = "Perdu !";
  for (const [place, element] of document.querySelectorAll(".lettreTendue").entries()) {
    element.textContent = gMotTendu.charAt(place);
  }
}

/** Répond à une touche du clavier comme à un clic sur une lettre. */
function tenterLettre(event: KeyboardEvent | MouseEvent): void {
  // Ctrl-R recharge la page : ce n'est pas la lettre R.
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const lettre = event instanceof KeyboardEvent ? event.key : (event.target as HTMLElement).textContent;
  // Hors d'une partie, rien ne compte. Un chiffre, « F5 » ou une lettre déjà tentée non plus.
  if (!enCours() || validerLettre(lettre, gLettresTentees) !== 0) return;
  gLettresTentees += lettre;
  if (!placerLettre(lettre)) gNbErreurs += 1;
  if (gNbLettresRestantes === 0) message.textContent = "Victoire !";
  if (gNbErreurs === pieces.length) perdu();
  afficher();
}

function commencer(): void {
  choisirMotTendu();
  gLettresTentees = "";
  gNbErreurs = 0;
  message.textContent = "Bonne chance !";
  afficher();
}

for (const lettre of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
  const touche = document.createElement("button");
  touche.textContent = lettre;
  touche.addEventListener("click", tenterLettre);
  lettres.append(touche);
}
nouvelle.addEventListener("click", commencer);
document.addEventListener("keydown", tenterLettre);
afficher();
