// Une fenêtre devant un objet : MotADeviner connaît les règles, et ce fichier ne fait que les afficher.
// Les fonctions portent les noms de l'énoncé habituel : Button_Try_Click s'écrit ici buttonTryClick.
// Pour jouer : npm run exemple 4
import { choisirMot, MotADeviner, validerLettre } from "pendu/cours";

const CHANCES = 10;

const mot = choisirMot(["éléphant", "escargot", "chien", "girafe", "papillon", "hérisson", "tortue"]);
const partie = new MotADeviner(mot, CHANCES);

// « as » indique à TypeScript ce que nous savons de la page : ces éléments existent, et voici leur type.
const formulaire = document.querySelector("form") as HTMLFormElement;
const champ = document.querySelector("input") as HTMLInputElement;
const bouton = document.querySelector("button") as HTMLButtonElement;
const rejouer = document.querySelector("a") as HTMLAnchorElement;

function ecrire(id: string, texte: string): void {
  (document.getElementById(id) as HTMLElement).textContent = texte;
}

/** Met toute la fenêtre à jour d'après l'objet : elle ne peut donc jamais le contredire. */
function changeAdvanceWord(): void {
  const { trouvees, total } = partie.progression;
  const chances = partie.chancesRestantes;
  ecrire("mot", partie.avancee);
  ecrire("progression", `${trouvees} ${trouvees > 1 ? "lettres" : "lettre"} sur ${total}`);
  ecrire("chances", `${chances} ${chances > 1 ? "chances restantes" : "chance restante"}`);
}

/** Au départ, le mot n'est fait que de tirets. */
function initializeWordToGuessLabel(): void {
  changeAdvanceWord();
  champ.focus();
}

/** Toutes les places de la lettre dans le mot, et pas seulement la première. */
function allIndexesOf(lettre: string): number[] {
  return partie.indicesDe(lettre);
}

function proposeLetter(lettre: string): void {
  partie.proposerLettre(lettre);
  const fois = allIndexesOf(lettre).length;
  if (fois > 0) ecrire("message", `Oui, « ${lettre} » est ${fois} fois dans le mot.`);
  else ecrire("message", `Non, « ${lettre} » n'est pas dans le mot.`);
  changeAdvanceWord();
}

/** Si la partie est finie, on l'annonce et l'on ne prend plus de lettre. */
function checkVictoryDefeat(): void {
  if (partie.verdict === "en cours") return;
  ecrire("message", partie.verdict === "victoire" ? "Gagné !" : `Perdu ! Le mot était « ${mot} ».`);
  champ.disabled = true;
  bouton.disabled = true;
  rejouer.hidden = false;
  rejouer.focus();
}

function buttonTryClick(evenement: Event): void {
  // Sans cela, le navigateur rechargerait la page.
  evenement.preventDefault();
  const lettre = champ.value.trim();
  champ.value = "";
  champ.focus();
  if (validerLettre(lettre, "") === 0) proposeLetter(lettre);
  else ecrire("message", "Proposez une seule lettre.");
  checkVictoryDefeat();
}

formulaire.addEventListener("submit", buttonTryClick);
initializeWordToGuessLabel();
