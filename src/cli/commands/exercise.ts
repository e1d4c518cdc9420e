import { parseArgs } from "node:util";
import { FORMS } from "../../exercise/check.js";
import { check } from "../exercise/check.js";
import { start } from "../exercise/start.js";
import { print } from "../output.js";
import { UsageError } from "../usage-error.js";

const HELP = `Le pendu comme exercice de programmation : un énoncé, puis la vérification de votre travail.

  pendu exercise N --start DOSSIER [--python]   écrit l'énoncé et un fichier à compléter
  pendu exercise N --check FICHIER...           vérifie un fichier .py, .js ou .ts, ou un dossier de copies
  pendu exercise 1 --check --run COMMANDE       vérifie un jeu en console écrit dans un autre langage

N est la forme de l'exercice :
  1   le jeu en console, avec sept tentatives
  2   le jeu découpé en six fonctions
  3   le jeu des points, en quatre fonctions

  --python        le fichier à compléter est en Python, et non en TypeScript
  --csv FICHIER   écrit aussi les résultats pour un tableur
  --json          une ligne de JSON par fichier

Le programme vérifié tourne dans une copie de son dossier, avec un temps et un affichage limités.
Ce n'est pas un bac à sable : il a tous vos droits sur cet ordinateur.

Code de sortie : 0 si rien d'obligatoire n'est faux ou manquant, 1 sinon, 2 pour un appel incorrect.`;

const OPTIONS = {
  start: { type: "string" },
  python: { type: "boolean" },
  check: { type: "boolean" },
  run: { type: "string" },
  csv: { type: "string" },
  json: { type: "boolean" },
  lang: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

function refuse(sentence: string): never {
  throw new UsageError(() => `${sentence} Voir pendu exercise --help.`);
}

function parse(
  args: readonly string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const flag = /'(?:-\w, )?(-[^' ]*)/.exec(message)?.[1];
    if (code === "ERR_PARSE_ARGS_UNKNOWN_OPTION") refuse(`Option inconnue : ${flag}.`);
    refuse(`L'option ${flag} ${message.includes("not take") ? "ne prend pas de" : "attend une"} valeur.`);
  }
}

export async function run(args: readonly string[]): Promise<void> {
  const { values, positionals } = parse(args);
  if (values.help) return print(HELP);
  const [number, ...paths] = positionals;
  const form = FORMS.find((known) => String(known) === number);
  if (!form) refuse("Indiquez la forme de l'exercice : 1, 2 ou 3. Les formes 4 et 5 n'ont qu'un corrigé.");
  const empty = (["start", "run", "csv"] as const).find((flag) => values[flag]?.trim() === "");
  if (empty) refuse(`L'option --${empty} attend une valeur.`);

  if (values.start !== undefined) {
    const other = (["check", "run", "csv", "json"] as const).find((flag) => values[flag]);
    if (other) refuse(`Les options --start et --${other} ne vont pas ensemble.`);
    if (paths.length > 0) refuse(`Argument en trop : « ${paths[0]} ».`);
    return start(form, values.start, values.python ? "python" : "javascript");
  }
  if (!values.check) refuse("Ajoutez --start pour commencer, ou --check pour vérifier.");
  if (values.python) refuse("L'option --python ne va qu'avec --start.");
  if (values.run && form !== 1) refuse("L'option --run ne va qu'avec la forme 1.");
  if (values.run && paths.length > 0) refuse("Donnez des fichiers ou --run, mais pas les deux.");
  if (!values.run && paths.length === 0) refuse("Indiquez le fichier ou le dossier à vérifier.");
  // In `--csv a.py b.py`, a student's work would be overwritten.
  if (values.csv && !/\.csv$/i.test(values.csv)) refuse("L'option --csv attend un nom qui finit par .csv.");
  return check({ ...values, form, paths });
}
