import type { LinkProblem } from "../share/link.js";
import type { Translations } from "./grammar.js";

const fr = {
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

const en: typeof fr = {
  cannotOpen: "This link does not open",
  problem: {
    "not-a-link": "This link holds no Pendu list.",
    damaged: "This link was cut or altered. Ask for it again, and copy all of it.",
    "too-large": "This link is too long to open.",
    newer: "This link comes from a newer version of Pendu: it takes the latest one to open it.",
  },
  newVersion: "New version",
  updating: "Updating the game… The link will open by itself.",
  noUpdate: "The game could not be updated. Check the connection, then try again.",
  listTooLarge: "This list is too long to share: keep fewer words.",
  notEncrypted: "The words cannot be read in the link, but they are not encrypted.",
  whereResultsGo:
    'To receive the results, import this lesson (its link or its file) into "My lists", on the page.',
  tooLongForQr:
    "Too much text for a readable QR code: share the link or the HTML file, or remove some clues.",
  localOnly:
    'This address works only on this computer. For your students, hand out the HTML file, or run "pendu web --host" and use the address it prints.',
};

export const LINK_TEXT: Translations<typeof fr> = { fr, en };
