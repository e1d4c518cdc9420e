import type { fr } from "../fr/links.js";

export const en: typeof fr = {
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
