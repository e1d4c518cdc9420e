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

/** Packs that hold these pictures and no other, and are all that `loadPicture` reads to show them. */
export async function packPictures(
  read: ReadWordFile,
  pictures: readonly string[],
): Promise<Map<WordFileName, string>> {
  const keys = [...new Set(pictures.map(pictureKey))];
  const drawings = await Promise.all(keys.map((key) => loadPicture(read, key)));
  const packs = new Map<WordFileName, string>();
  for (const [index, key] of keys.entries()) {
    const [common, rare] = packsOf(key);
    const svg = drawings[index];
    packs.set(common, (packs.get(common) ?? "") + textOf(svg ? [[key, svg]] : []));
    if (!svg) packs.set(rare, "");
  }
  return packs;
}
