import { DESSINS_PENDU } from "../../src/course/dessins.js";

const DRAWINGS = JSON.stringify(DESSINS_PENDU);
const WORDS = '["banane", "ordinateur", "souris", "pendu"]';

/** Correct console games, each a folder whose first file is the program. */
export const GAMES = {
  "python, at the top level": {
    "pendu.py": `import random
DESSINS = ${DRAWINGS}
mot = random.choice(${WORDS}).upper()
affiche = ["_"] * len(mot)
erreurs = 0
while erreurs < 7 and "_" in affiche:
    print("".join(affiche))
    print(7 - erreurs, "tentatives restantes.")
    lettre = input("Lettre : ").upper()
    if lettre in mot:
        for i in range(len(mot)):
            if mot[i] == lettre:
                affiche[i] = lettre
    else:
        print(DESSINS[erreurs])
        erreurs += 1
if "_" in affiche:
    print("Perdu ! Le mot était", mot)
else:
    print(mot)
    print("Félicitations, vous avez trouvé en faisant", erreurs, "erreurs !")
`,
  },
  "python, with a class, a neighbour and a dictionary": {
    "main.py": `import os, sys, time, secrets
from pathlib import Path
from potence import Partie

def main():
    mots = (Path(__file__).parent / "mots.txt").read_text(encoding="utf-8").split()
    nom = input("Comment t'appelles-tu ? ")
    while True:
        partie = Partie(secrets.choice(mots))
        while not partie.finie:
            os.system("clear")
            print(f"\\033[36m{partie}\\033[0m")
            sys.stdout.write("> ")
            try:
                partie.jouer(sys.stdin.readline().strip())
            except:
                print("Saisie invalide")
            time.sleep(1)
        print(partie)
        print(f"Bravo {nom} ! {len(partie.ratees)} faute(s)" if partie.gagnee else f"Dommage, le mot était '{partie.mot}'.")
        if input("Une autre partie ? [o/N] ") != "o":
            sys.exit(1)

if __name__ == "__main__":
    main()
`,
    "potence.py": `from __future__ import annotations
from dataclasses import dataclass, field
import unicodedata
DESSINS = [""] + ${DRAWINGS}
def nu(texte): return unicodedata.normalize("NFD", texte).encode("ascii", "ignore").decode()

@dataclass
class Partie:
    mot: str
    vues: set[str] = field(default_factory=set)
    ratees = property(lambda self: sorted(self.vues - set(nu(self.mot))))
    gagnee = property(lambda self: set(nu(self.mot)) <= self.vues)
    finie = property(lambda self: self.gagnee or len(self.ratees) == 7)
    def jouer(self, lettre):
        assert lettre.isalpha()
        self.vues.add(nu(lettre))
    def __str__(self):
        mot = " ".join(c if nu(c) in self.vues else "_" for c in self.mot)
        return f"{DESSINS[len(self.ratees)]}\\nMot : {mot}\\nRatées : {', '.join(self.ratees)} ({len(self.ratees)} erreurs sur 7)"
`,
    "mots.txt": "éléphant\nbébé\ngarçon\n",
  },
  "CommonJS, with callbacks": {
    "pendu.js": `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const DESSINS = ${DRAWINGS};
mot = ${WORDS}[Math.floor(Math.random() * 4)];
let vues = "", vies = 7;
const masque = () => mot.replace(/./g, (c) => (vues.includes(c) ? c : "*"));
function tour() {
  rl.question(masque() + " [" + vies + " vies] ? ", (lettre) => {
    vues += lettre;
    if (!mot.includes(lettre)) console.log(DESSINS[7 - vies--]);
    if (masque() === mot) console.log("Gagné : " + mot + ", " + (7 - vies) + " erreur(s)");
    else if (vies === 0) console.log("Perdu, le mot était " + mot);
    else return setTimeout(tour, 800);
    rl.close();
  });
}
rl.on("close", () => process.exit(0));
if (require.main === module) tour();
`,
  },
  "TypeScript, with promises and a neighbour that awaits": {
    "jeu.ts": `import * as readline from "node:readline/promises";
import { stdin, stdout } from "node:process";
import { DESSINS, type Mot, mots } from "./outils";

enum Fin { Gagne, Perdu }
const rl = readline.createInterface({ input: stdin, output: stdout });
const mot: Mot = mots[Math.floor(Math.random() * mots.length)]!;
const vues = new Set<string>();
let erreurs = 0;
let fin: Fin | undefined;
do {
  console.clear();
  console.log([...mot].map((c) => (vues.has(c) ? c : "_")));
  const lettre = await rl.question(\`Encore \${7 - erreurs} essais. Une lettre ? \`);
  if (!vues.has(lettre) && !mot.includes(lettre)) console.log(DESSINS[erreurs++]);
  vues.add(lettre);
  if (erreurs === 7) fin = Fin.Perdu;
  if ([...mot].every((c) => vues.has(c))) fin = Fin.Gagne;
} while (fin === undefined);
console.log(fin === Fin.Gagne ? \`Gagné avec \${erreurs} erreurs\` : \`Perdu. Le mot était \${mot}\`);
rl.close();
`,
    "outils.ts": `import { readFile } from "node:fs/promises";
export type Mot = string;
export const DESSINS: string[] = ${DRAWINGS};
export const mots = (await readFile(new URL("mots.txt", import.meta.url), "utf8")).trim().split("\\n");
`,
    "mots.txt": "banane\nsouris\npendu\n",
  },
};

export const SHELL_GAME = `mot=banane; vues=" "; erreurs=0
while :; do
  masque=$(echo $mot | sed "s/[^$vues]/_/g")
  [ $masque = $mot ] && echo "$mot : gagné en $erreurs erreurs" && exit 0
  printf '%s\\n%s essais restants\\nLettre : ' $masque $((7 - erreurs))
  read lettre; vues="$vues$lettre"
  case $mot in *$lettre*) continue;; esac
  erreurs=$((erreurs + 1))
  printf '+--+\\n|\\n'; printf '| %.*s\\n' $erreurs '#######'
  [ $erreurs = 7 ] && echo "Perdu ! Le mot était $mot." && exit 1
done
`;

export const SERIES_PY = `import random

def choisir_mot(mots):
    return mots[random.randint(0, len(mots) - 1)]

def mot_a_afficher(mot, lettres):
    resultat = ""
    for c in mot:
        resultat += c if c in lettres else "_"
    return resultat

def valider_lettre(s, tentees):
    if len(s) != 1 or not s.isalpha():
        return 1
    return 2 if s in tentees else 0

def a_trouve(mot, lettres):
    for c in mot:
        if c not in lettres:
            return False
    return True

def intercaller_espaces(s):
    return " ".join(s)

def tour_de_jeu(mot, lettre, trouvees, tentees, essais):
    if lettre in mot:
        print("Bravo")
        return essais, trouvees + lettre, tentees + lettre
    print("Raté")
    return essais - 1, trouvees, tentees + lettre
`;

export const DOTS_PY = `def est_une_lettre(lettre, mot):
    return lettre in mot

def caractères(lettre, mot):
    indices = []
    i = 0
    while i < len(mot):
        if mot[i] == lettre:
            indices.append(i)
        i += 1
    return indices

def decouvre(cache, lettre, positions):
    for p in positions:
        cache = cache[:p] + lettre + cache[p + 1:]
    return cache

def caché(mot):
    return "." * len(mot)
`;

export const DOTS_TS = `const estUneLettre = (lettre: string, mot: string): boolean => mot.includes(lettre);

function caracteres(lettre: string, mot: string): number[] {
  const indices: number[] = [];
  for (let i = 0; i < mot.length; i++) {
    if (mot[i] === lettre) indices.push(i);
  }
  return indices;
}

export function decouvre(motCache: string, lettre: string, positions: number[]): string {
  return [...motCache].map((c, i) => (positions.includes(i) ? lettre : c)).join("");
}

const cache = function (mot: string) {
  return ".".repeat(mot.length)
}
`;

/** A twin of a program, with one passage replaced. */
export function altered(source, passage, replacement) {
  if (!source.includes(passage)) throw new Error(`No such passage: ${passage}`);
  return source.replace(passage, () => replacement);
}
