import type { fr } from "../fr/credits.js";

export const en: typeof fr = {
  lead: "Pendu is free software, under the MIT license. You may use, copy and change it, in class or anywhere else.",
  sources: [
    {
      title: "Words",
      text: "They were chosen with the help of Lexique (Boris New, Christophe Pallier and colleagues), Silex (Maxime Gingras and Monique Sénéchal), FrequencyWords (Hermit Dave), WordNet (Princeton University) and the Open Multilingual Wordnet. Our lists are under the CC BY-SA 4.0 license.",
    },
    {
      title: "Levels, themes and clues",
      text: "A language model produced them, as well as the nouns' genders, the translations, the sounds and the choice of pictures, so they may contain mistakes.",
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
