import type { Translations } from "./grammar.js";

/** What the page says when the browser cannot read or keep something. */
const fr = {
  unsaved: "Pas enregistré",
  cannotSave:
    "Le navigateur n'enregistre pas : il est peut-être plein, ou bloque les cookies. Pendu réessaie tant que cette page reste ouverte.",
  gaps: {
    unreadable:
      "Le navigateur ne laisse pas lire ce que Pendu y a enregistré. Autorisez les cookies pour cette page, ou relancez le navigateur.",
    newer: "Certaines données viennent d'une version plus récente de Pendu. Ouvrez celle-ci pour les lire.",
  },
};

const en: typeof fr = {
  unsaved: "Not saved",
  cannotSave:
    "The browser is not saving: it may be full, or block cookies. Pendu keeps trying while this page stays open.",
  gaps: {
    unreadable:
      "The browser will not let Pendu read what it has saved. Allow cookies for this page, or restart the browser.",
    newer: "Some data comes from a newer version of Pendu. Open that version to read it.",
  },
};

export const SAVING_TEXT: Translations<typeof fr> = { fr, en };
