export const fr = {
  unknownSound: (typed: string, names: string): string =>
    `Le son « ${typed} » est inconnu. Sons possibles : ${names}.`,
  spellingForSound: (typed: string, flags: string): string =>
    `« ${typed} » est une façon d'écrire un son, et non son nom. Essayez ${flags} ou --letters ${typed}.`,
  unknownGrapheme: (typed: string, names: string): string =>
    `Le graphème « ${typed} » est inconnu. Graphèmes possibles : ${names}.`,
  onlyFrench: (flag: string): string => `${flag} ne vaut que pour les mots français. Essayez --letters.`,
  notInDictionary: (flag: string): string =>
    `${flag} ne vaut pas pour le niveau dictionary, dont les mots ne sont pas découpés en sons.`,
  unknownWords: (words: string): string =>
    `Mots laissés de côté, car le jeu ne connaît pas leurs sons : ${words}.`,
  soundTitle: (id: string): string => `Le son [${id}]`,
  decodableTitle: (last: string): string => `Mots à déchiffrer jusqu'à « ${last} »`,
  withSpellings: (title: string, spellings: string): string => `${title} : ${spellings}`,
};
