import type { AddressProblem } from "../../share/address.js";

/** Handing out links and files, and the address that they lead to. */
export const fr = {
  whyAddress:
    "Un lien ou un code QR doit mener à une page en ligne. Or ce Pendu est ouvert depuis votre ordinateur, où les appareils des élèves ne peuvent pas aller.",
  whichAddress:
    "Indiquez une fois l'adresse d'un Pendu en ligne, ou collez un lien de leçon reçu d'un collègue. Rien n'y est envoyé : les mots voyagent dans le lien, et vos listes restent ici.",
  address: "Adresse d'un Pendu en ligne",
  useAddress: "Utiliser cette adresse",
  addressProblem: {
    "not-an-address":
      "Ce n'est pas l'adresse d'une page. Copiez-la depuis le navigateur : elle commence par https://.",
    local:
      "Cette adresse ne fonctionne que sur cet ordinateur. Il en faut une que les élèves peuvent ouvrir.",
  } satisfies Record<AddressProblem, string>,
  baseNeedsFile:
    "--base ne sert qu'avec --export FICHIER.html : une page servie ou hébergée fait des liens vers sa propre adresse.",
  localOnly: "Ce lien ne fonctionne que sur cet ordinateur. Pour vos élèves, changez d'adresse.",
  leadsTo: (address: string): string => `Le lien mène à ${address}`,
  changeAddress: "Changer d'adresse",
  tryLink: "Essayer le lien",
  link: "Lien",
  copyLink: "Copier le lien",
  qrCode: "Code QR du lien",
  noQrCode: "Ce lien est trop long pour un code QR lisible.",
  tooLong: "Ce lien dépasse 2 000 caractères : Google Classroom le refuse, et une messagerie peut le couper.",
  withoutClues: "Faire un lien plus court, sans les indices",
  split: (count: number): string =>
    `Pour un lien qui passe partout, répartissez la liste en leçons d'environ ${count} mots.`,
  orFile: "Sans lien, vous pouvez aussi donner la leçon dans un fichier.",
  htmlFile: "Fichier HTML (ordinateur)",
  htmlSaved:
    "Ce fichier s'ouvre d'un double clic sur un ordinateur, même sans réseau. Pour un iPad, un iPhone ou une autre tablette, donnez le lien ou le code QR.",
  scorm: "Moodle (SCORM)",
  scormSaved:
    "Dans Moodle, ajoutez une activité « Paquetage SCORM » et déposez-y ce fichier, sans le décompresser.",
};
