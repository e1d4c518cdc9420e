import { spellingKey } from "../../core/word.js";
import { type CuratedLevel, type ReadWordFile, rowsOf, textOf } from "../files.js";

/** Letters that are read together: « bateau » is b, a, t, eau. */
export interface Grapheme {
  readonly letters: string;
  /** Empty for a silent letter. Most have one sound, but « oy » in « noyau » has two. */
  readonly sounds: readonly string[];
  /** What a child must have been taught to read it. `!` is a spelling that no class is taught. */
  readonly taught: readonly string[];
}

/** A row for each word, and a cell for each grapheme: `s:z:s=z` is the s of « rose ». */
export function packGraphemes(words: readonly (readonly Grapheme[])[]): string {
  const cellOf = ({ letters, sounds, taught }: Grapheme): string => [letters, sounds, taught].join(":");
  return textOf(words.map((graphemes) => graphemes.map(cellOf)));
}

function parseGrapheme(cell: string): Grapheme {
  const [letters = "", sounds, taught] = cell.split(":");
  return { letters, sounds: sounds ? sounds.split(",") : [], taught: taught ? taught.split(",") : [] };
}

/** The graphemes of each French word of these levels, under its spelling key. */
export async function loadGraphemes(
  read: ReadWordFile,
  levels: readonly CuratedLevel[],
): Promise<Map<string, Grapheme[]>> {
  const files = await Promise.all(levels.map((level) => read(`fr-sounds-${level}`)));
  const words = files.flatMap(rowsOf).map((cells) => cells.map(parseGrapheme));
  return new Map(
    words.map((graphemes) => [spellingKey(graphemes.map(({ letters }) => letters).join("")), graphemes]),
  );
}
