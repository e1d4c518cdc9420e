import type { WordFileName } from "../files.js";
import type { Grapheme } from "./graphemes.js";

/** A sound of French, as a first-grade class knows it. */
export interface Sound {
  /** Its usual name in class. */
  readonly id: string;
  /** Those that are taught. A few words spell it otherwise, as « femme » does [a]. */
  readonly spellings: readonly string[];
  readonly keyWord: string;
  readonly picture: string;
}

const TABLE = [
  ["a", "a", "rat", "🐀"],
  ["i", "i y", "lit", "🛏️"],
  ["o", "o au eau", "moto", "🏍️"],
  ["u", "u", "lune", "🌙"],
  ["é", "é er ez", "bébé", "👶"],
  ["ou", "ou", "loup", "🐺"],
  ["on", "on om", "bonbon", "🍬"],
  ["an", "an en am em", "panda", "🐼"],
  ["in", "in ain ein im en un", "lapin", "🐇"],
  ["oi", "oi oy", "roi", "🤴"],
  ["ch", "ch", "chat", "🐈"],
  ["è", "è ê ai ei e et", "chèvre", "🐐"],
  ["eu", "eu œu e", "feu", "🔥"],
  ["oin", "oin", "poing", "✊"],
  ["ui", "ui", "nuit", "🌃"],
  ["ill", "ill il y i", "feuille", "🍃"],
  ["gn", "gn", "araignée", "🕷️"],
  ["l", "l", "lion", "🦁"],
  ["r", "r", "robot", "🤖"],
  ["m", "m", "mouton", "🐑"],
  ["n", "n", "nid", "🪺"],
  ["f", "f ph", "fusée", "🚀"],
  ["v", "v", "vache", "🐄"],
  ["s", "s ss c ç t", "serpent", "🐍"],
  ["z", "z s", "zèbre", "🦓"],
  ["j", "j g ge", "jus", "🧃"],
  ["p", "p", "pomme", "🍎"],
  ["b", "b", "ballon", "⚽"],
  ["t", "t", "tortue", "🐢"],
  ["d", "d", "dauphin", "🐬"],
  ["k", "c qu k", "coq", "🐓"],
  ["g", "g gu", "gâteau", "🎂"],
  ["x", "x", "taxi", "🚕"],
  ["w", "w ou", "kiwi", "🥝"],
] as const;

/** Those that lessons are most often about come first. */
export const SOUNDS: readonly Sound[] = TABLE.map(([id, spellings, keyWord, picture]) => ({
  id,
  spellings: spellings.split(" "),
  keyWord,
  picture,
}));

/** The pictures of all the key words, in one download. */
export const SOUND_PACK: WordFileName = "pictures-sounds";

export function soundOf(id: string | undefined): Sound | undefined {
  return SOUNDS.find((sound) => sound.id === id);
}

/** Some methods teach these apart from [eu] and [in], though most speakers say them alike. */
const NARROWER_SOUNDS = new Map([
  ["e", "eu"],
  ["un", "in"],
]);

export const SOUND_NAMES: readonly string[] = [...SOUNDS.map(({ id }) => id), ...NARROWER_SOUNDS.keys()];

/** Reads a sound's name as it is typed: « o », « OU », « [ch] ». */
export function parseSound(typed: string): { sound: string; spellings?: string[] } | undefined {
  const name = typed
    .normalize("NFC")
    .toLowerCase()
    .replace(/[[\]\s]/g, "");
  const wider = NARROWER_SOUNDS.get(name);
  if (wider) return { sound: wider, spellings: [name] };
  return soundOf(name) && { sound: name };
}

/** Letters without the accents that change no sound, and as long as before. The « ue » of « accueil » is an « eu ». */
export function plainLetters(letters: string): string {
  const plain = letters.replace(/[àâîïôùû]/g, (letter) => letter.normalize("NFD").charAt(0));
  return plain === "ue" ? "eu" : plain;
}

/** Which of a sound's spellings a grapheme counts as: « ô » as « o », « ff » as « f », the « oa » of « goal » as none. */
export function spellingOf({ letters, taught }: Grapheme, { spellings }: Sound): string | undefined {
  if (taught.includes("!")) return undefined;
  const plain = plainLetters(letters);
  return spellings.includes(plain) ? plain : spellings.find((spelling) => plain.includes(spelling));
}
