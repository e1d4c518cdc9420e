import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PENDU } from "./measure.js";

const STUDENTS = 30;

const GAME = `import random
mot = random.choice(["banane", "ordinateur", "souris", "pendu", "clavier"])
vues, erreurs = "", 0
while erreurs < 7 and not set(mot) <= set(vues):
    print(" ".join(c if c in vues else "_" for c in mot), "-", 7 - erreurs, "essais restants")
    vues += input("Lettre : ")
    if vues[-1] not in mot:
        erreurs += 1
        print("+--+" + "\\n|" * erreurs)
print("Perdu ! Le mot était " + mot if erreurs == 7 else f"{mot} : gagné en {erreurs} erreurs")
`;

const FUNCTIONS = `def est_une_lettre(lettre, mot): return lettre in mot
def caractères(lettre, mot): return [i for i, c in enumerate(mot) if c == lettre]
def découvre(mot, lettre, places): return "".join(lettre if i in places else c for i, c in enumerate(mot))
def caché(mot): return "." * len(mot)
`;

const ENDLESS = "while True: pass";

/** In each class, the students hand in these programs in turn. */
const CLASSES: readonly { title: string; form: string; extension: string; programs: readonly string[] }[] = [
  {
    title: "console games in Python, 2 in 5 faulty and 1 in 5 endless",
    form: "1",
    extension: "py",
    programs: [
      GAME,
      GAME,
      GAME.replace("< 7", "< 6"),
      GAME.replace("{erreurs}", "{len(vues)}"),
      GAME.replace("erreurs += 1", ENDLESS),
    ],
  },
  {
    title: "console games in TypeScript, all correct",
    form: "1",
    extension: "ts",
    programs: [
      readFileSync("examples/1-console.ts", "utf8")
        .replace("pendu/cours", join(process.cwd(), "dist/lib/cours.js"))
        .replace(/import .*terminal.*/, () => readFileSync("examples/terminal.ts", "utf8")),
    ],
  },
  {
    title: "functions in Python, 1 in 3 faulty and 1 in 3 endless",
    form: "3",
    extension: "py",
    programs: [
      FUNCTIONS,
      FUNCTIONS.replace("[i for", "[i + 1 for"),
      FUNCTIONS.replace(" return lettre in mot", `\n    ${ENDLESS}`),
    ],
  },
];

export function benchExercise(): void {
  console.log(`Checking a folder of ${STUDENTS} submissions: one run`);
  for (const { title, form, extension, programs } of CLASSES) {
    const folder = mkdtempSync(join(tmpdir(), "pendu-bench-"));
    for (let student = 0; student < STUDENTS; student++) {
      writeFileSync(join(folder, `eleve-${student}.${extension}`), programs[student % programs.length] ?? "");
    }
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, [PENDU, "exercise", form, "--check", folder], {
      encoding: "utf8",
    });
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    console.log(
      `  ${title.padEnd(60)} ${seconds.padStart(5)} s  ${/(\d+) copies? sur/.exec(stdout)?.[1]} without fault`,
    );
    rmSync(folder, { recursive: true });
  }
}
