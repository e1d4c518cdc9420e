import { drawing } from "../text/gallows.js";

const ESSAIS = 7;

/** Les sept dessins, de la première erreur à la dernière. */
export const DESSINS_PENDU: readonly string[] = Array.from({ length: ESSAIS }, (_, indice) =>
  drawing({ misses: indice + 1, lives: ESSAIS - indice - 1 }),
);

/** Le dessin pour les essais qui restent sur sept : rien à 7, le pendu complet à 0. */
export function imagePendu(essaisRestants: number): string {
  return DESSINS_PENDU[ESSAIS - 1 - Math.max(0, essaisRestants)] ?? "";
}
