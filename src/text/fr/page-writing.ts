/** What the page says while a word is being written. */
export const fr = {
  hyphen: "Trait d'union",
  apostrophe: "Apostrophe",
  space: "Espace",
  erase: "Effacer",
  submit: "Valider",
  dontKnow: "Je ne sais pas",
  dictation: "Dictée",
  turnSoundUp: "Montez le son : vous allez entendre chaque mot.",
  startDictation: "Commencer la dictée",
};
