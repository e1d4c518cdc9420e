// Une fenêtre devant un objet : MotADeviner connaît les règles, et ce fichier ne fait que les afficher.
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
function afficher(): void {
  const { trouvees, total } = partie.progression;
  const chances = partie.chancesRestantes;
  ecrire("mot", partie.avancee);
  ecrire("progression", `${trouvees} ${trouvees > 1 ? "lettres" : "lettre"} sur ${total}`);
  ecrire("chances", `${chances} ${chances > 1 ? "chances restantes" : "chance restante"}`);
  champ.value = "";
  champ.focus();
  if (partie.verdict === "en cours") return;

  ecrire("message", partie.verdict === "victoire" ? "Gagné !" : `Perdu ! Le mot était « ${mot} ».`);
  champ.disabled = true;
  bouton.disabled = true;
  rejouer.hidden = false;
  rejouer.focus();
}

formulaire.addEventListener("submit", (evenement) => {
  // Sans cela, le navigateur rechargerait la page.
  evenement.preventDefault();
  const lettre = champ.value.trim();
  if (validerLettre(lettre, "") !== 0) ecrire("message", "Proposez une seule lettre.");
  else if (partie.proposerLettre(lettre)) ecrire("message", `Oui, « ${lettre} » est dans le mot.`);
  else ecrire("message", `Non, « ${lettre} » n'est pas dans le mot.`);
  afficher();
});

afficher();
