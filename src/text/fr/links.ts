import type { LinkProblem } from "../../share/link.js";

export const fr = {
  cannotOpen: "Ce lien ne s'ouvre pas",
  problem: {
    "not-a-link": "Ce lien ne contient pas de liste de Pendu.",
    damaged: "Ce lien est coupé ou a été modifié. Demandez-le de nouveau, et copiez-le en entier.",
    "too-large": "Ce lien est trop long pour être ouvert.",
    newer: "Ce lien vient d'une version plus récente de Pendu : il faut la dernière pour l'ouvrir.",
  } satisfies Record<LinkProblem, string>,
  newVersion: "Nouvelle version",
  updating: "Mise à jour du jeu… Le lien va s'ouvrir tout seul.",
  noUpdate: "La mise à jour n'a pas pu se faire. Vérifiez la connexion, puis réessayez.",
  listTooLarge: "Cette liste est trop longue pour être partagée : gardez moins de mots.",
  notEncrypted: "Les mots ne se lisent pas dans le lien, mais ils ne sont pas chiffrés.",
  whereResultsGo:
    "Pour recevoir les résultats, importez cette leçon (son lien ou son fichier) dans « Mes listes », sur la page.",
  tooLongForQr:
    "Trop de texte pour un code QR lisible : partagez le lien ou le fichier HTML, ou retirez des indices.",
  localOnly:
    "Cette adresse ne fonctionne que sur cet ordinateur. Pour vos élèves, donnez le fichier HTML, ou lancez « pendu web --host » et utilisez l'adresse affichée.",
};
