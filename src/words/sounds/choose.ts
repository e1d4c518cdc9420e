import { spellingKey } from "../../core/word.js";
import type { CuratedLevel, ReadWordFile } from "../files.js";
import { type Grapheme, loadGraphemes } from "./graphemes.js";
import { plainLetters, type Sound, soundOf, spellingOf } from "./sounds.js";

/** How a French word must be read. */
export interface SoundFilter {
  /** The id of a sound that is heard in it. */
  readonly sound?: string;
  /** With `sound`: it is spelled in one of these ways. */
  readonly spellings?: readonly string[];
  /** It is made of these graphemes alone. */
  readonly taught?: readonly string[];
}

/** What is known of a word once it has been chosen by how it is read. */
export interface Sounded {
  /** As in an entry. */
  readonly colours?: string;
  /** How it spells the chosen sound, if that is one of the ways that are taught. */
  readonly spelling?: string;
}

function coloursOf(grapheme: Grapheme, sound?: Sound): string {
  const { letters, sounds } = grapheme;
  if (sounds.length === 0) return "-".repeat(letters.length);
  if (!sound || !sounds.includes(sound.id)) return ".".repeat(letters.length);
  // Of the « ill » of « fille », only the i spells [i].
  const own = (sounds.length > 1 && spellingOf(grapheme, sound)) || plainLetters(letters);
  return "."
    .repeat(plainLetters(letters).indexOf(own))
    .concat("s".repeat(own.length))
    .padEnd(letters.length, ".");
}

/** Nothing for a word that the filter leaves out. */
function soundOut(graphemes: readonly Grapheme[], filter: SoundFilter): Sounded | undefined {
  const { spellings, taught } = filter;
  if (taught && !graphemes.every((grapheme) => grapheme.taught.every((id) => taught.includes(id)))) return;
  const sound = soundOf(filter.sound);
  const found = graphemes
    .flatMap((grapheme) => (sound && grapheme.sounds.includes(sound.id) ? [spellingOf(grapheme, sound)] : []))
    .filter((spelling) => !spellings || (spelling && spellings.includes(spelling)));
  if (filter.sound && found.length === 0) return;
  return {
    colours: graphemes.map((grapheme) => coloursOf(grapheme, sound)).join(""),
    // The later spellings are the harder ones: « poteau » is worth drawing for its « eau ».
    spelling: sound?.spellings.filter((spelling) => found.includes(spelling)).at(-1),
  };
}

/** Those of the words that fit, and those that we cannot tell about because they are not in these levels. */
export async function chooseBySound<Item extends { readonly word: string }>(
  read: ReadWordFile,
  levels: readonly CuratedLevel[],
  items: readonly Item[],
  filter: SoundFilter,
): Promise<{ chosen: (Item & Sounded)[]; unknown: Item[] }> {
  const known = await loadGraphemes(read, levels);
  const chosen = items.flatMap((item) => {
    const graphemes = known.get(spellingKey(item.word));
    const sounded = graphemes && soundOut(graphemes, filter);
    if (!sounded) return [];
    // « coeur » is our « cœur », with one character more.
    return {
      ...item,
      ...sounded,
      ...(sounded.colours?.length !== item.word.length && { colours: undefined }),
    };
  });
  return { chosen, unknown: items.filter(({ word }) => !known.has(spellingKey(word))) };
}
