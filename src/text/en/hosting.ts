import type { fr } from "../fr/hosting.js";

export const en: typeof fr = {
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
