import type { Check, CheckStatus } from "./check.js";

/** What stopped a student's code. The two bridges send it as JSON. */
export interface Problem {
  readonly kind:
    | "syntax"
    | "crash"
    | "loop"
    | "flood"
    | "input"
    | "exit"
    | "unwritten"
    | "stuck"
    | "silence"
    | "unsupported"
    | "uncopied"
    | "no-python";
  readonly file?: string;
  readonly line?: number;
  /** The language's own words, such as `IndexError: list index out of range`. */
  readonly detail?: string;
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/IndentationError|TabError/, "Les lignes d'un même bloc doivent être décalées de la même façon."],
  [/expected ':'/, "Il manque deux-points à la fin de la ligne."],
  [/IndexError/, "Les indices vont de 0 à la longueur moins un."],
  [/UnboundLocalError|before initialization/, "Une variable est lue avant d'avoir reçu une valeur."],
  [/NameError|ReferenceError/, "Ce nom n'est pas connu à cet endroit : vérifiez son orthographe."],
  [/item assignment|read only property/, "Une chaîne ne se modifie pas : il faut en construire une autre."],
  [/constant variable/, "Une variable déclarée avec const ne change plus de valeur."],
  [/positional argument/, "Comparez les paramètres de la fonction à ceux de l'énoncé."],
  [/NoneType/, "Une valeur vaut None : une fonction a-t-elle oublié son return ?"],
  [/of undefined/, "Une valeur vaut undefined : un return oublié, ou un indice trop grand ?"],
  [/RecursionError|call stack/, "Une fonction s'appelle elle-même sans jamais s'arrêter."],
  [/FileNotFoundError|ENOENT/, "Ce fichier doit se trouver dans le même dossier que le programme."],
  [/ModuleNotFoundError|Cannot find module/, "Ce module n'est ni à côté du programme, ni installé."],
  [/UnicodeDecodeError|can't decode/, "Enregistrez le fichier en UTF-8."],
];

const NO_PYTHON =
  "Python 3 est introuvable. Installez-le depuis python.org, ou donnez son chemin dans la variable PENDU_PYTHON.";

/** The student is not to blame for these. */
const OUR_LIMITS: readonly Problem["kind"][] = ["silence", "unsupported", "uncopied", "no-python"];

export function statusOf({ kind }: Problem): CheckStatus {
  if (kind === "unwritten") return "missing";
  return OUR_LIMITS.includes(kind) ? "unknown" : "failed";
}

export function explain({ kind, file, line, detail = "" }: Problem): string {
  const where = line ? ` (${file}, ligne ${line})` : "";
  const advice = ADVICE.find(([sign]) => sign.test(detail))?.[1];
  const quoted = `${detail}${advice ? `\n${advice}` : ""}`;
  const sentences: Record<Problem["kind"], string> = {
    syntax: `Erreur de syntaxe${where} : ${quoted}`,
    crash: `Le programme s'arrête sur une erreur${where} : ${quoted}`,
    loop: `Une boucle ne s'arrête pas${where}. Qu'est-ce qui, à chaque tour, la rapproche de sa fin ?`,
    flood: `Le programme affiche du texte sans s'arrêter${where}. Une boucle oublie-t-elle de finir ?`,
    input: `La fonction attend une saisie au clavier${where}, alors que tout lui est donné par ses paramètres.`,
    exit: `La fonction quitte le programme${where} au lieu de renvoyer un résultat.`,
    unwritten: `Il reste du code à écrire${where}.`,
    stuck: "Le programme tourne toujours, sans rien demander : une boucle oublie-t-elle de finir ?",
    silence: "Le programme ne répond plus : il a été arrêté.",
    unsupported: `Le programme utilise ${detail}${where}, alors que seul un dialogue en console peut être vérifié.`,
    uncopied: `Le programme cherche ${detail}${where}, qui n'est pas dans la copie de son dossier. Placez-le à côté de lui, dans un dossier peu rempli.`,
    "no-python": NO_PYTHON,
  };
  return sentences[kind];
}

export function checkOf(name: string, problem: Problem): Check {
  return { name, status: statusOf(problem), message: explain(problem) };
}
