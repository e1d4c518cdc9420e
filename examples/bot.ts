// Un robot de discussion, où chaque joueur a sa partie. Lancez « npm run exemple bot », puis tapez « Léa: e ».
import { createInterface } from "node:readline";
import { newGame, newSeries, nextWord, play, restoreGame, saveGame, view } from "pendu";
import { loadWords } from "pendu/words";

const mots = await loadWords({ language: "fr", theme: "animaux", level: "easy" });
const parties = new Map<string, string>(); // Entre deux messages, une partie n'est que du JSON.

for await (const message of createInterface({ input: process.stdin })) {
  const [, joueur = "Vous", essai] = /^(?:(.+?)\s*:)?(.*)/.exec(message) ?? [];
  const json = parties.get(joueur);
  const avant = json ? restoreGame(JSON.parse(json)) : newGame(nextWord(newSeries(`${Math.random()}`), mots));
  const { game, result } = play(avant, essai);
  const { pattern, lives, status, word } = view(game);
  if (status === "playing") parties.set(joueur, JSON.stringify(saveGame(game)));
  else parties.delete(joueur);
  const avis = { hit: "Oui !", miss: "Non.", repeat: "Déjà essayé.", invalid: "Une lettre ?" }[result];
  const fin = `${status === "won" ? "Gagné" : "Perdu"} ! C'était « ${word} ».`;
  console.log(`@${joueur} ${status === "playing" ? `${avis} ${pattern} (vies : ${lives})` : fin}`);
}
