import { afterFr, countEn, type Translations } from "./grammar.js";

/** What the terminal says about a wrong call. */
const fr = {
  unknownCommand: (name: string): string => `Commande inconnue : « ${name} ». Voir pendu --help.`,
  unknownFlag: (flag: string): string => `Option inconnue : ${flag}. Voir pendu --help.`,
  misplacedFlag: (flag: string, command: string): string =>
    `L'option ${flag} ne va pas avec « pendu ${command} ».`,
  extraArgument: (text: string): string => `Argument en trop : « ${text} ». Voir pendu --help.`,
  missingValue: (flag: string): string => `L'option ${flag} attend une valeur.`,
  unwantedValue: (flag: string): string => `L'option ${flag} ne prend pas de valeur.`,
  repeatedFlag: (flag: string): string =>
    `L'option ${flag} est donnée deux fois, avec des valeurs différentes.`,
  badValue: (flag: string, value: string, expected: string): string =>
    `${flag} attend ${expected}, et non « ${value} ».`,
  oneOf: (choices: readonly string[]): string => `${choices.slice(0, -1).join(", ")} ou ${choices.at(-1)}`,
  range: (min: number, max: number): string => `un nombre entier de ${min} à ${max}`,
  livesRange: (max: number): string => `un nombre entier de 1 à ${max} ou unlimited`,
  anAddress: "une adresse en http:// ou https://",
  aFilter: "COLONNE=VALEUR",
  someLetters: "une seule suite de lettres, comme « eau »",
  conflict: (first: string, second: string): string =>
    `Les options ${first} et ${second} ne vont pas ensemble.`,
  needs: (what: string, needed: string): string => `${what} demande aussi ${needed}.`,
  unknownTheme: (id: string, known: string): string => `Thème inconnu : « ${id} ». Thèmes : ${known}.`,
  noWordOfLength: (length: number): string =>
    `Aucun mot ${afterFr("de", length, "une lettre")} parmi les mots choisis.`,
  noWordFits: (flags: string): string => `Aucun mot ne correspond à ${flags}.`,
  tryLevel: (level: string): string => `Il y en a avec --level ${level}.`,
  noBuiltInWords: (language: string): string =>
    `Pendu n'a de mots qu'en français et en anglais : avec --word-lang ${language}, donnez les vôtres par --list.`,
  noThemes: "Ce niveau n'est pas classé par thèmes.",
  smallTheme: (count: number): string =>
    `Ce thème n'a ${afterFr("que", count, "un mot")} à ce niveau : sans --level, il en a davantage.`,
  fewerWords: (count: number): string => `Il n'y a ${afterFr("que", count, "un mot")} à tirer.`,
  tryCount: "--count N en tire N au hasard.",
  noWordAtLevel: (theme: string, level: string): string =>
    `Le thème « ${theme} » n'a aucun mot au niveau « ${level} ».`,
  unknownColumn: (name: string, known: string): string =>
    `Colonne inconnue : « ${name} ». Colonnes : ${known}.`,
  unknownSheet: (name: string, known: string): string =>
    `Feuille inconnue : « ${name} ». Feuilles : ${known}.`,
  chooseColumn: (known: string): string =>
    `Choisissez avec --column : ${known}. Si chaque colonne est une liste de mots, ajoutez --layout columns.`,
  chooseLayout: (layout: string, meaning: string, usual: string): string =>
    `Ajoutez --layout ${layout} (${meaning}) ou --layout rows (${usual}).`,
  aHeader: "un numéro de ligne, ou none",
  noRow: (filter: string): string => `Aucun mot ne correspond à --where ${filter}.`,
  inFile: (path: string, problem: string): string => `${path} : ${problem}`,
  systemError: {
    ENOENT: "Fichier ou dossier introuvable.",
    EISDIR: "C'est un dossier, pas un fichier.",
    ENOTDIR: "Ce chemin passe par un fichier, pas par un dossier.",
    EEXIST: "C'est un fichier, pas un dossier.",
    EACCES: "Accès refusé.",
    EPERM: "Accès refusé.",
    EROFS: "Ce disque est en lecture seule.",
    ENOSPC: "Le disque est plein.",
    EDQUOT: "Votre espace sur ce disque est plein.",
    EFBIG: "Le fichier dépasse la taille permise sur ce disque.",
    EBUSY: "Ce fichier est ouvert dans un autre programme.",
    EADDRINUSE: "Ce port est déjà utilisé : choisissez-en un autre avec --port.",
    EADDRNOTAVAIL: "Cette adresse n'est pas celle de cet ordinateur.",
    ENOTFOUND: "Cette adresse est inconnue.",
  } as Record<string, string>,
  otherError: (detail: string): string => `Erreur inattendue (${detail}).`,
  wouldOverwrite: "Ce fichier contient autre chose et serait écrasé : choisissez un autre emplacement.",
  backupHoldsMore:
    "Cette sauvegarde contient des données qui ne sont pas sur cet ordinateur : reprenez-les d'abord avec --import, ou choisissez un autre nom.",
  backupIsNewer: "Cette sauvegarde vient d'une version plus récente de Pendu : choisissez un autre nom.",
  dataUnreadable: "Impossible de lire toutes vos données : rien n'a été exporté.",
  dataIsNewer:
    "Certaines données viennent d'une version plus récente de Pendu : utilisez cette version pour les exporter.",
  standardOutput: "Sortie standard",
  question: {
    "bad-json": "Chaque ligne doit être un objet JSON.",
    "bad-pattern": "« pattern » doit être un texte, avec _ pour chaque lettre à trouver.",
    "bad-missed": "« missed » doit être une liste de lettres, et « missedWords » une liste de mots.",
    "bad-lives": "« lives » doit être un nombre entier de 0 à 12, ou null.",
    "nothing-to-guess": "Il ne reste aucune lettre à deviner.",
  },
};

const en: typeof fr = {
  unknownCommand: (name) => `Unknown command: "${name}". See pendu --help.`,
  unknownFlag: (flag) => `Unknown option: ${flag}. See pendu --help.`,
  misplacedFlag: (flag, command) => `The option ${flag} does not go with "pendu ${command}".`,
  extraArgument: (text) => `Unexpected argument: "${text}". See pendu --help.`,
  missingValue: (flag) => `The option ${flag} needs a value.`,
  unwantedValue: (flag) => `The option ${flag} takes no value.`,
  repeatedFlag: (flag) => `The option ${flag} is given twice, with different values.`,
  badValue: (flag, value, expected) => `${flag} takes ${expected}, not "${value}".`,
  oneOf: (choices) => `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`,
  range: (min, max) => `a whole number from ${min} to ${max}`,
  livesRange: (max) => `a whole number from 1 to ${max} or unlimited`,
  anAddress: "an http:// or https:// address",
  aFilter: "COLUMN=VALUE",
  someLetters: 'one run of letters, such as "ough"',
  conflict: (first, second) => `The options ${first} and ${second} do not go together.`,
  needs: (what, needed) => `${what} also needs ${needed}.`,
  unknownTheme: (id, known) => `Unknown theme: "${id}". Themes: ${known}.`,
  noWordOfLength: (length) => `None of the chosen words has ${countEn(length, "letter")}.`,
  noWordFits: (flags) => `No word matches ${flags}.`,
  tryLevel: (level) => `There are some with --level ${level}.`,
  noBuiltInWords: (language) =>
    `Pendu has words in French and English only: with --word-lang ${language}, give your own with --list.`,
  noThemes: "This level is not sorted into themes.",
  smallTheme: (count) =>
    `This theme has only ${countEn(count, "word")} at this level: it has more without --level.`,
  fewerWords: (count) => `Only ${countEn(count, "word")} can be drawn.`,
  tryCount: "--count N draws N of them at random.",
  noWordAtLevel: (theme, level) => `The theme "${theme}" has no word at level "${level}".`,
  unknownColumn: (name, known) => `Unknown column: "${name}". Columns: ${known}.`,
  unknownSheet: (name, known) => `Unknown sheet: "${name}". Sheets: ${known}.`,
  chooseColumn: (known) =>
    `Choose with --column: ${known}. If each column is a list of words, add --layout columns.`,
  chooseLayout: (layout, meaning, usual) =>
    `Add --layout ${layout} (${meaning}) or --layout rows (${usual}).`,
  aHeader: "a line number, or none",
  noRow: (filter) => `No word matches --where ${filter}.`,
  inFile: (path, problem) => `${path}: ${problem}`,
  systemError: {
    ENOENT: "No such file or folder.",
    EISDIR: "This is a folder, not a file.",
    ENOTDIR: "This path goes through a file, not a folder.",
    EEXIST: "This is a file, not a folder.",
    EACCES: "Access denied.",
    EPERM: "Access denied.",
    EROFS: "This disk is read-only.",
    ENOSPC: "The disk is full.",
    EDQUOT: "Your share of this disk is full.",
    EFBIG: "The file is larger than this disk allows.",
    EBUSY: "This file is open in another program.",
    EADDRINUSE: "This port is already in use: choose another with --port.",
    EADDRNOTAVAIL: "This address does not belong to this computer.",
    ENOTFOUND: "This address is unknown.",
  },
  otherError: (detail) => `Unexpected error (${detail}).`,
  wouldOverwrite: "This file holds something else and would be overwritten: choose another place.",
  backupHoldsMore:
    "This backup holds data that is not on this computer: bring it in first with --import, or choose another name.",
  backupIsNewer: "This backup comes from a newer version of Pendu: choose another name.",
  dataUnreadable: "Not all of your data could be read: nothing was exported.",
  dataIsNewer: "Some data comes from a newer version of Pendu: export it with that version.",
  standardOutput: "Standard output",
  question: {
    "bad-json": "Each line must be a JSON object.",
    "bad-pattern": '"pattern" must be a string, with _ for each letter to find.',
    "bad-missed": '"missed" must be a list of letters, and "missedWords" a list of words.',
    "bad-lives": '"lives" must be a whole number from 0 to 12, or null.',
    "nothing-to-guess": "There is no letter left to guess.",
  },
};

export type UsageText = typeof fr;

export const USAGE_TEXT: Translations<UsageText> = { fr, en };
