// Node n'a pas d'équivalent tout prêt au input() de Python. En voici un, commun aux corrigés en console.
import { createInterface } from "node:readline";

const terminal = createInterface({ input: process.stdin, terminal: false });
const lignes = terminal[Symbol.asyncIterator]();

/** Pose une question et attend la réponse. Le programme s'arrête s'il n'y a plus rien à lire (Ctrl-D). */
export async function demander(question: string): Promise<string> {
  process.stdout.write(question);
  const ligne = await lignes.next();
  if (ligne.done) {
    console.log();
    process.exit();
  }
  // Une réponse lue dans un fichier n'a pas été tapée à l'écran : on l'y recopie.
  if (!process.stdin.isTTY) console.log(ligne.value);
  return ligne.value.trim();
}

/** Cesse d'écouter le clavier, sans quoi le programme ne se terminerait pas. */
export function fermer(): void {
  terminal.close();
}
