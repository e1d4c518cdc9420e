import type { Translations } from "./grammar.js";

/** What the page says of its sources. NOTICE has the details, and the two must agree. */
const fr = {
  lead: "Pendu est un logiciel libre, sous licence MIT. Vous pouvez l'utiliser, le copier et le modifier, en classe comme ailleurs.",
  sources: [
    {
      title: "Mots",
      text: "Ils ont été choisis à l'aide de Lexique (Boris New, Christophe Pallier et leurs collègues), de FrequencyWords (Hermit Dave), de WordNet (université de Princeton) et de l'Open Multilingual Wordnet. Nos listes sont sous licence CC BY-SA 4.0.",
    },
    {
      title: "Niveaux, thèmes et indices",
      text: "Un modèle de langue les a produits, ainsi que le genre des noms et le choix des images : ils peuvent contenir des erreurs.",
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

const en: typeof fr = {
  lead: "Pendu is free software, under the MIT license. You may use, copy and change it, in class or anywhere else.",
  sources: [
    {
      title: "Words",
      text: "They were chosen with the help of Lexique (Boris New, Christophe Pallier and colleagues), FrequencyWords (Hermit Dave), WordNet (Princeton University) and the Open Multilingual Wordnet. Our lists are under the CC BY-SA 4.0 license.",
    },
    {
      title: "Levels, themes and clues",
      text: "A language model produced them, as well as the nouns' genders and the choice of pictures, so they may contain mistakes.",
    },
    {
      title: "Spelling and dictionaries",
      text: "SCOWL (Kevin Atkinson) for English, and Grammalecte (Olivier R. and contributors) for French.",
    },
    {
      title: "Pictures and letters",
      text: "The words' pictures come from OpenMoji, under the CC BY-SA 4.0 license. The Andika font is under the SIL Open Font License.",
    },
  ],
  licences: "License texts",
};

export const CREDITS_TEXT: Translations<typeof fr> = { fr, en };
