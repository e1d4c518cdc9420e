// L'exercice classique : on joue sans limite d'essais, jusqu'à ce qu'il ne reste aucun point.
// Pour jouer : node examples/classique.js [mot]
import { createInterface } from "node:readline";
import { cache, caracteres, choisirMot, decouvre } from "pendu/cours";

const mot = process.argv[2] ?? choisirMot();
let motCache = cache(mot);
let essais = 0;

// Les espaces et la ponctuation ne se devinent pas.
for (const signe of " -'’") motCache = decouvre(motCache, signe, caracteres(signe, mot));

console.log(`Proposez des lettres, une par ligne.\n${motCache}`);

const clavier = createInterface({ input: process.stdin });
for await (const lettre of clavier) {
  essais += 1;
  motCache = decouvre(motCache, lettre, caracteres(lettre, mot));
  console.log(motCache);
  if (!motCache.includes(".")) {
    console.log(`Bravo, vous avez trouvé « ${mot} » en ${essais} ${essais > 1 ? "essais" : "essai"} !`);
    break;
  }
}
clavier.close();
