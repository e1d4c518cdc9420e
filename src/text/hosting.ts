import type { AddressProblem } from "../share/address.js";
import type { Translations } from "./grammar.js";

/** Handing out links and files, and the address that they lead to. */
const fr = {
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

const en: typeof fr = {
  whyAddress:
    "A link or a QR code must lead to a page online. But this Pendu is open from your computer, which your students' devices cannot reach.",
  whichAddress:
    "Give the address of an online Pendu once, or paste a lesson's link from a colleague. Nothing is sent there: the words travel in the link, and your lists stay here.",
  address: "Address of an online Pendu",
  useAddress: "Use this address",
  addressProblem: {
    "not-an-address": "This is not the address of a page. Copy it from the browser: it begins with https://.",
    local: "This address works only on this computer. It must be one that your students can open.",
  },
  baseNeedsFile:
    "--base goes only with --export FILE.html: a page that is served or hosted makes links to its own address.",
  localOnly: "This link works only on this computer. For your students, change the address.",
  leadsTo: (address) => `The link leads to ${address}`,
  changeAddress: "Change the address",
  tryLink: "Try the link",
  link: "Link",
  copyLink: "Copy the link",
  qrCode: "QR code of the link",
  noQrCode: "This link is too long for a readable QR code.",
  tooLong: "This link is over 2,000 characters: Google Classroom refuses it, and a messaging app may cut it.",
  withoutClues: "Make a shorter link, without the clues",
  split: (count) =>
    `For a link that gets through anywhere, split the list into lessons of about ${count} words.`,
  orFile: "With no link, you can also hand the lesson out as a file.",
  htmlFile: "HTML file (computer)",
  htmlSaved:
    "This file opens with a double click on a computer, even offline. For an iPad, an iPhone or another tablet, give the link or the QR code.",
  scorm: "Moodle (SCORM)",
  scormSaved: 'In Moodle, add a "SCORM package" activity and drop this file in it, without unzipping it.',
};

export const HOSTING_TEXT: Translations<typeof fr> = { fr, en };
