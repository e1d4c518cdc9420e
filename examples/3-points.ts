// Le jeu des points : on joue sans limite d'essais, jusqu'à ce que le mot soit découvert.
// Pour jouer : npm run exemple 3 [mot]
import { cache, caracteres, choisirMot, decouvre, motAAfficher, validerLettre } from "pendu/cours";
import { demander, fermer } from "./terminal.js";

const mot = process.argv[2] ?? choisirMot();
// Le mot tel qu'il sera une fois découvert : « cœur » y devient « coeur », car « œ » vaut deux points.
const solution = motAAfficher(mot, mot);
let motCache = cache(mot);
let essais = 0;

/** Découvre les caractères du mot lui-même, et non celui qu'on a tapé : « e » fait apparaître « é ». */
function reveler(caractere: string): void {
  for (const position of caracteres(caractere, solution)) {
    motCache = decouvre(motCache, [...solution][position] ?? "", [position]);
  }
}

// Ce qui n'est pas une lettre, comme un tiret ou une apostrophe, ne se devine pas.
for (const caractere of solution) {
  if (validerLettre(caractere, "") === 1) reveler(caractere);
}

while (motCache !== solution) {
  console.log(motCache);
  const lettre = await demander("Lettre : ");
  if (validerLettre(lettre, "") === 0) {
    essais += 1;
    reveler(lettre);
  } else {
    console.log("Proposez une seule lettre.");
  }
}
fermer();

console.log(motCache);
console.log(`Bravo, vous avez trouvé « ${mot} » en ${essais} ${essais > 1 ? "essais" : "essai"} !`);
