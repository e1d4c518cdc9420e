/**
 * Les fonctions classiques de l'exercice du pendu, sous leurs noms habituels.
 * Elles respectent la casse qu'on leur donne. Comme dans le jeu, « e » révèle aussi « é », « è » et « ê ».
 */

export { DESSINS_PENDU, imagePendu } from "./dessins.js";
export {
  aTrouve,
  cache,
  caracteres,
  choisirMot,
  decouvre,
  estUneLettre,
  intercalerEspaces,
  MOTS,
  motAAfficher,
  validerLettre,
} from "./fonctions.js";
export { MotADeviner, type Verdict } from "./mot-a-deviner.js";
export { tourDeJeu } from "./tour-de-jeu.js";
