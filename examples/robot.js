// Un robot qui joue avec « pendu --json » : il lit une ligne, répond une lettre, et recommence.
// Pour le voir jouer : node examples/robot.js [options de pendu]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// Les lettres du français, de la plus fréquente à la plus rare. À vous de faire mieux !
const lettres = [..."EASINTRLUODCPMVGFBQHXJYZKW"];

// Si la commande est installée avec « npm install -g », spawn("pendu", ["--json"]) suffit.
const paquet = import.meta.resolve("pendu/package.json");
const pendu = fileURLToPath(new URL("dist/cli/pendu.cjs", paquet));
const jeu = spawn(process.execPath, [pendu, "--json", ...process.argv.slice(2)], {
  stdio: ["pipe", "pipe", "inherit"],
});

for await (const ligne of createInterface({ input: jeu.stdout })) {
  const { pattern, status, word } = JSON.parse(ligne);
  console.log(pattern);
  if (status !== "playing")
    console.log(`${status === "won" ? "Gagné" : "Perdu"} : le mot était « ${word} ».`);
  else if (lettres.length > 0) jeu.stdin.write(`${lettres.shift()}\n`);
  else jeu.stdin.end();
}
