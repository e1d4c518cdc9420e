import { afterFr } from "../grammar.js";

/** What the terminal says about a wrong call. */
export const fr = {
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
  standardOutput: "Sortie standard",
  question: {
    "bad-json": "Chaque ligne doit être un objet JSON.",
    "bad-pattern": "« pattern » doit être un texte, avec _ pour chaque lettre à trouver.",
    "bad-missed": "« missed » doit être une liste de lettres, et « missedWords » une liste de mots.",
    "bad-lives": "« lives » doit être un nombre entier de 0 à 12, ou null.",
    "nothing-to-guess": "Il ne reste aucune lettre à deviner.",
  },
};
