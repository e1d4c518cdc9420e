/** What the page says of its sources. NOTICE has the details, and the two must agree. */
export const fr = {
  lead: "Pendu est un logiciel libre, sous licence MIT. Vous pouvez l'utiliser, le copier et le modifier, en classe comme ailleurs.",
  sources: [
    {
      title: "Mots",
      text: "Ils ont été choisis à l'aide de Lexique (Boris New, Christophe Pallier et leurs collègues), de Silex (Maxime Gingras et Monique Sénéchal), de FrequencyWords (Hermit Dave), de WordNet (université de Princeton) et de l'Open Multilingual Wordnet. Nos listes sont sous licence CC BY-SA 4.0.",
    },
    {
      title: "Niveaux, thèmes et indices",
      text: "Un modèle de langue les a produits, ainsi que le genre des noms, les traductions, les sons et le choix des images : ils peuvent contenir des erreurs.",
    },
    {
      title: "Orthographe et dictionnaires",
      text: "Grammalecte (Olivier R. et ses contributeurs) pour le français, SCOWL (Kevin Atkinson) pour l'anglais.",
    },
    {
      title: "Images et lettres",
      text: "Les images des mots viennent d'OpenMoji, sous licence CC BY-SA 4.0. La police Andika est sous licence SIL Open Font.",
    },
  ],
  licences: "Texte des licences (en anglais)",
};
