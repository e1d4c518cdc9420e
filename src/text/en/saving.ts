import type { fr } from "../fr/saving.js";

export const en: typeof fr = {
  unsaved: "Not saved",
  cannotSave:
    "The browser is not saving: it may be full, or block cookies. Pendu keeps trying while this page stays open.",
  gaps: {
    unreadable:
      "The browser will not let Pendu read what it has saved. Allow cookies for this page, or restart the browser.",
    newer: "Some data comes from a newer version of Pendu. Open that version to read it.",
  },
};
