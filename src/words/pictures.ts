import { hash } from "../core/random.js";
import { type ReadWordFile, rowsOf, textOf, type WordFileName } from "./files.js";

/** Drawings are spread over this many packs by a hash of their emoji: about six a pack, and no index. */
const PACK_COUNT = 160;

/** Keyboards differ on whether an emoji comes with its variation selector. */
export function pictureKey(picture: string): string {
  return picture.replaceAll("\ufe0f", "");
}

/** The packs that may hold a drawing: one of those that our words use, then one of all the others. */
export function packsOf(picture: string): [common: WordFileName, rare: WordFileName] {
  // The high bits, since the low ones of this hash are poorly mixed.
  const pack = (hash(pictureKey(picture)) >>> 8) % PACK_COUNT;
  return [`pictures-${pack}`, `rare-pictures-${pack}`];
}

/** The SVG text of an emoji, or nothing where there is no drawing of it or its pack is out of reach. */
export async function loadPicture(
  read: ReadWordFile,
  picture: string,
  firstPack?: WordFileName,
): Promise<string | undefined> {
  const wanted = pictureKey(picture);
  for (const pack of [...(firstPack ? [firstPack] : []), ...packsOf(picture)]) {
    const row = rowsOf(await read(pack).catch(() => "")).find(([key]) => key === wanted);
    if (row) return row[1];
  }
  return undefined;
}

/** The only pack of a lesson's file. Its drawings compress better together than in a pack each. */
export const LESSON_PACK: WordFileName = "pictures-lesson";

/** A pack that holds these pictures and no other. */
export async function packPictures(read: ReadWordFile, pictures: readonly string[]): Promise<string> {
  const keys = [...new Set(pictures.map(pictureKey))];
  const rows = await Promise.all(keys.map(async (key) => [key, await loadPicture(read, key)]));
  return textOf(rows.filter(([, svg]) => svg));
}
