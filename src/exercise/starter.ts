import { DESSINS_PENDU } from "../course/dessins.js";
import { MOTS } from "../course/fonctions.js";
import type { Form, Tongue } from "./check.js";
import {
  callLiteral,
  expectedOf,
  literal,
  parameterNames,
  resultLiteral,
  TASKS,
  TASKS_OF,
  type TaskId,
} from "./tasks.js";

const FENCE = "```";

const CONSOLE_GAME = `# Le pendu en console

Écrivez un programme qui tire un mot au hasard et le fait deviner, lettre par lettre. Le joueur a sept tentatives.

1. À chaque tour, affichez le mot, avec \`_\` à la place des lettres à trouver, et le nombre de tentatives restantes.
   Demandez ensuite une lettre.
2. Une bonne lettre apparaît partout où elle figure dans le mot, et ne coûte rien.
3. Une mauvaise lettre coûte une tentative et fait apparaître le dessin suivant. Les sept dessins sont fournis.
4. Quand le mot est complet, affichez-le et félicitez le joueur, en lui disant combien d'erreurs il a faites.
5. À la septième erreur, la partie est perdue : affichez le dernier dessin, puis « Perdu ! Le mot était BONJOUR. »

**Bonus.** Une lettre déjà proposée ne coûte rien.

## Un exemple

Le mot est BONJOUR. Vous pouvez tourner les phrases autrement.

${FENCE}text
_______
7 tentatives restantes.
Lettre : O
_O__O__
7 tentatives restantes.
Lettre : A
${DESSINS_PENDU[0]}
_O__O__
6 tentatives restantes.
Lettre : B
${FENCE}

Et, quelques tours plus tard :

${FENCE}text
BON_OUR
4 tentatives restantes.
Lettre : J
BONJOUR
Félicitations, vous avez trouvé en faisant 3 erreurs !
${FENCE}`;

const SERIES = `# Le pendu, fonction par fonction

Vous allez découper le jeu en six fonctions, puis les assembler. Les mots s'écrivent en minuscules, sans accent.
Les lettres trouvées et les lettres tentées sont rangées dans des chaînes : \`"ae"\` contient a et e.`;

const SERIES_GAME = `## Le jeu

Assemblez vos fonctions. Une partie offre sept essais, montre le mot aux lettres espacées et redemande une lettre
après une saisie incorrecte. Une série compte un point par victoire, propose de rejouer et donne le score à la
première défaite. Cette partie du travail n'est pas vérifiée : jouez pour l'essayer.

**Bonus.** Admettez les mots accentués : avec la lettre e, « élève » s'affiche \`é_è_e\`.`;

const DOTS = `# Le jeu des points

Le mot à deviner est caché par des points, que l'on remplace peu à peu par des lettres. Vous allez écrire quatre
fonctions sur les chaînes. Le premier caractère d'une chaîne a l'indice 0. Un caractère n'est égal qu'à lui-même,
mais vous pouvez aussi décider que « e » vaut pour « é ».`;

const DOTS_GAME = `## Le jeu

Assemblez vos fonctions : cachez un mot, puis demandez des lettres jusqu'à ce qu'il soit découvert, sans limite
d'essais. Cette partie du travail n'est pas vérifiée : jouez pour l'essayer.`;

function examplesOf(id: TaskId, tongue: Tongue): string[] {
  return TASKS[id].examples.flatMap((args) => {
    const expected = expectedOf(id, args);
    if (expected === undefined) return [];
    return `${callLiteral(TASKS[id].names[tongue], args, tongue)} renvoie ${resultLiteral(id, expected, tongue)}`;
  });
}

function heading(id: TaskId, tongue: Tongue): string {
  return `${TASKS[id].names[tongue]}(${parameterNames(id, tongue).join(", ")})`;
}

function section(id: TaskId, tongue: Tongue): string {
  const examples = examplesOf(id, tongue);
  const shown = examples.length > 0 ? `\n\n${FENCE}text\n${examples.join("\n")}\n${FENCE}` : "";
  return `## \`${heading(id, tongue)}\`\n\n${TASKS[id].purpose}${shown}`;
}

function statement(form: Form, tongue: Tongue, file: string): string {
  const sections = form === 1 ? [] : TASKS_OF[form].map((id) => section(id, tongue));
  const parts = {
    1: [CONSOLE_GAME],
    2: [SERIES, ...sections, SERIES_GAME],
    3: [DOTS, ...sections, DOTS_GAME],
  };
  const launch = tongue === "python" ? "python3" : "npx tsx";
  return `${parts[form].join("\n\n")}

## Vérifier votre travail

Complétez \`${file}\`, et lancez-le avec \`${launch} ${file}\`. Vous pouvez le faire vérifier à tout moment :

${FENCE}text
pendu exercise ${form} --check ${file}
${FENCE}
`;
}

function stub(id: TaskId, tongue: Tongue): string {
  const { names, parameters, returns, purpose } = TASKS[id];
  const lines = [...purpose.split("\n"), ...examplesOf(id, tongue)];
  if (tongue === "python") {
    const comment = lines.map((line) => `    ${line}\n`).join("");
    return `\ndef ${heading(id, tongue)}:\n    """\n${comment}    """\n    raise NotImplementedError("À écrire")`;
  }
  const comment = lines.map((line) => ` * ${line}\n`).join("");
  return `/**\n${comment} */\nfunction ${names.javascript}(${parameters.join(", ")}): ${returns} {\n  throw new Error("À écrire");\n}`;
}

const ASK = `import { createInterface } from "node:readline";

const terminal = createInterface({ input: process.stdin, terminal: false });
const lignes = terminal[Symbol.asyncIterator]();

/** Pose une question et attend la réponse : const lettre = await demander("Lettre : "); */
async function demander(question: string): Promise<string> {
  process.stdout.write(question);
  const ligne = await lignes.next();
  if (ligne.done) process.exit();
  return ligne.value.trim();
}`;

const MAIN: Record<Tongue, string> = {
  python: `\ndef jouer():\n    pass  # Écrivez le jeu ici.\n\n\nif __name__ == "__main__":\n    jouer()`,
  javascript: `async function jouer(): Promise<void> {\n  // Écrivez le jeu ici.\n}\n\njouer().then(() => terminal.close());`,
};

function program(form: Form, tongue: Tongue): string {
  const isPython = tongue === "python";
  const constant = (name: string, value: string): string =>
    isPython ? `${name} = ${value}` : `const ${name} = ${value};`;
  const quote = isPython ? '"""' : "`";
  const drawings = DESSINS_PENDU.map((drawing) => `${quote}\\\n${drawing}${quote},\n`).join("");
  const parts = [
    `${isPython ? "#" : "//"} L'énoncé est dans enonce.md.\n${isPython ? "import random" : ASK}`,
    constant("MOTS", literal(form === 1 ? MOTS.map((word) => word.toUpperCase()) : MOTS, tongue)),
    ...(form === 3 ? [] : [constant("DESSINS_PENDU", `[\n${drawings}]`)]),
    ...(form === 1 ? [] : TASKS_OF[form].map((id) => stub(id, tongue))),
    MAIN[tongue],
  ];
  return `${parts.join("\n\n")}\n`;
}

/** The statement, then the file to fill in. */
export function starterFiles(form: Form, tongue: Tongue): { name: string; text: string }[] {
  const name = tongue === "python" ? "pendu.py" : "pendu.ts";
  return [
    { name: "enonce.md", text: statement(form, tongue, name) },
    { name, text: program(form, tongue) },
  ];
}
