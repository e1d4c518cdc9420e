/** What the page says when the browser cannot read or keep something. */
export const fr = {
  unsaved: "Pas enregistré",
  cannotSave:
    "Le navigateur n'enregistre pas : il est peut-être plein, ou bloque les cookies. Pendu réessaie tant que cette page reste ouverte.",
  gaps: {
    unreadable:
      "Le navigateur ne laisse pas lire ce que Pendu y a enregistré. Autorisez les cookies pour cette page, ou relancez le navigateur.",
    newer: "Certaines données viennent d'une version plus récente de Pendu. Ouvrez celle-ci pour les lire.",
  },
};
