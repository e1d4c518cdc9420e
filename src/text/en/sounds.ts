import type { fr } from "../fr/sounds.js";

export const en: typeof fr = {
  unknownSound: (typed, names) => `The sound "${typed}" is unknown. Possible sounds: ${names}.`,
  spellingForSound: (typed, flags) =>
    `"${typed}" is a way to spell a sound, not its name. Try ${flags} or --letters ${typed}.`,
  unknownGrapheme: (typed, names) => `The grapheme "${typed}" is unknown. Possible graphemes: ${names}.`,
  onlyFrench: (flag) => `${flag} is only for French words. Try --letters.`,
  notInDictionary: (flag) =>
    `${flag} does not work with the dictionary level, whose words are not cut into sounds.`,
  unknownWords: (words) => `Left out, because the game does not know their sounds: ${words}.`,
  soundTitle: (id) => `The sound [${id}]`,
  decodableTitle: (last) => `Decodable words up to "${last}"`,
  withSpellings: (title, spellings) => `${title}: ${spellings}`,
};
