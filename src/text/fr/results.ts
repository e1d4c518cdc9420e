import type { EnvelopeProblem } from "../../share/envelope.js";
import { countFr } from "../grammar.js";

/** What the page says to a teacher about the pupils' results. */
export const fr = {
  title: "Résultats des élèves",
  ask: "Demander les résultats des élèves",
  askHelp: "Chaque élève donne son prénom, puis vous rend un lien, un code QR ou un fichier.",
  see: "Voir les résultats",
  paste: "Collez ici les liens des élèves, ou tout un fil de messages",
  add: "Ajouter",
  chooseFiles: "Fichiers ou photos",
  scan: "Scanner les codes",
  nothingFound: "Aucun résultat d'élève ne se trouve là. Rien n'a changé.",
  tooMuch: "C'est trop de texte pour des résultats d'élèves. Rien n'a changé.",
  added: (count: number, names: string): string =>
    `${countFr(count, "résultat ajouté", "résultats ajoutés")} : ${names}.`,
  repeated: (count: number): string => `${countFr(count, "résultat était", "résultats étaient")} déjà là.`,
  replaced: (count: number, names: string): string =>
    `${countFr(count, "résultat inachevé complété", "résultats inachevés complétés")} : ${names}.`,
  noCode: (files: string): string =>
    `Aucun code de résultat n'a pu être lu dans : ${files}. Reprenez la photo de face, avec un seul code, net et entier.`,
  scanHelp: "Montrez à la caméra le code de chaque tablette, l'un après l'autre.",
  camera: "Image de la caméra",
  noCamera:
    "La caméra ne s'ouvre pas : elle est absente ou refusée, ou cette page n'est pas en https. Vous pouvez lire une photo du code.",
  otherCode: "Ce code n'est pas celui d'un résultat.",
  code: (place: number, total: number): string => `Code ${place} sur ${total}.`,
  codesLeft: (places: string): string => `Codes de cette tablette encore à lire : ${places}.`,
  runRead: "Tous les codes de cette tablette sont lus.",
  readPhoto: "Lire une photo",
  done: "Terminer",
  elsewhere: "Cette leçon n'a pas été préparée dans ce navigateur",
  elsewhereWho: (title: string, names: string): string => `« ${title} » : ${names}.`,
  elsewhereHelp:
    "Vos listes sont dans le fichier pendu.html, ou sur un autre appareil ? Copiez ce résultat, ouvrez-y « Mes listes » et collez-le. Vous pouvez aussi y déposer son fichier.",
  copy: "Copier ce résultat",
  link: "Lien du résultat",
  saveFile: "Enregistrer le fichier",
  keepHere: "Le garder plutôt ici",
  unreadable: {
    damaged: (count) =>
      `${countFr(count, "résultat est coupé ou abîmé", "résultats sont coupés ou abîmés")}. Demandez de nouveau le lien entier, ou le fichier.`,
    newer: (count) =>
      `${countFr(count, "résultat vient", "résultats viennent")} d'une version plus récente de Pendu : rechargez la page, ou téléchargez de nouveau pendu.html.`,
    "too-large": (count) =>
      `${countFr(count, "résultat est trop long", "résultats sont trop longs")} pour s'ouvrir.`,
  } as Record<EnvelopeProblem, (count: number) => string>,
  notSaved:
    "Ce navigateur n'a pas pu enregistrer ces résultats. Gardez les liens ou les fichiers, et ne les effacez pas des tablettes.",
  none: "Aucun résultat pour l'instant. Distribuez la leçon, puis ajoutez ici ce que les élèves vous rendent.",
  lessons: "Par leçon",
  older: "Voir les leçons plus anciennes",
  count: (count: number): string => countFr(count, "résultat"),
  removed: (count: number): string => `${countFr(count, "résultat supprimé", "résultats supprimés")}.`,
  caution:
    "Les prénoms restent dans ce navigateur. Un résultat peut être falsifié : il convient à un entraînement, pas à un examen.",
};
