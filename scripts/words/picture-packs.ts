import { readFileSync } from "node:fs";
import { type Config, optimize } from "svgo";
import { LANGUAGES } from "../../src/core/language.js";
import type { Catalog } from "../../src/words/catalog.js";
import { rowsOf, textOf, type WordFileName } from "../../src/words/files.js";
import { packsOf, pictureKey } from "../../src/words/pictures.js";
import { SOUND_PACK, SOUNDS } from "../../src/words/sounds/sounds.js";
import { TILE_PACK, tilePictures } from "../../src/words/tiles.js";
import { readData, readRows } from "./data.js";

const OPENMOJI = new URL("../../node_modules/openmoji/", import.meta.url);

/** A quarter lighter, and the same to the eye. Turning curves into arcs at this precision would bend some. */
const ROUND_PATHS: Config = {
  plugins: [
    {
      name: "convertPathData",
      params: {
        floatPrecision: 1,
        makeArcs: { threshold: 0, tolerance: 0 },
        smartArcRounding: false,
        applyTransforms: false,
      },
    },
    "convertColors",
    "collapseGroups",
    "removeEmptyContainers",
  ],
};
/** Coarser and slower, for the few drawings that are shown small. */
const THUMBNAIL: Config = { floatPrecision: 1, multipass: true };

/** Drops the names of the parts, which could tell the word, and digits too fine to be seen. */
function minify(svg: string): string {
  return svg
    .replace(/ (id|data-name)="[^"]*"/g, "")
    .replace(/ (d|points)="[^"]*"/g, (outline) => outline.replace(/(\.\d\d)\d+/g, "$1"))
    .replace(/\s+/g, " ")
    .replaceAll("> <", "><")
    .trim();
}

/** OpenMoji's drawing of each standard emoji without a skin tone, by its key. */
function readDrawings(): [key: string, svg: string][] {
  const emojis: { emoji: string; hexcode: string; group: string }[] = JSON.parse(
    readFileSync(new URL("data/openmoji.json", OPENMOJI), "utf8"),
  );
  return emojis
    .filter(({ emoji, group }) => !group.startsWith("extras") && !/\p{Emoji_Modifier}/u.test(emoji))
    .map(({ emoji, hexcode }) => [
      pictureKey(emoji),
      minify(readFileSync(new URL(`color/svg/${hexcode}.svg`, OPENMOJI), "utf8")),
    ]);
}

function ourPictures(): string[] {
  return LANGUAGES.flatMap((language) => [
    ...readRows(language).map(({ picture }) => picture),
    ...rowsOf(readData(language, "themes")).map(([, , picture = ""]) => picture),
  ]);
}

/** The text of every pack. Only those of our own pictures are kept for offline play. */
export function makePicturePacks(catalogs: readonly Catalog[] = []): Map<WordFileName, string> {
  const tiles = new Set(catalogs.flatMap(tilePictures).map(pictureKey));
  const keyWords = new Set(SOUNDS.map(({ picture }) => pictureKey(picture)));
  const ours = new Set(ourPictures().map(pictureKey));
  const packs = new Map<WordFileName, string>();
  const add = (name: WordFileName, key: string, svg: string): void => {
    packs.set(name, (packs.get(name) ?? "") + textOf([[key, svg]]));
  };
  for (const [key, svg] of readDrawings()) {
    const [common, rare] = packsOf(key);
    // A rare picture is looked for in its common pack first, which must be there even if empty.
    packs.set(common, packs.get(common) ?? "");
    // The thousands of rare ones are seldom loaded, and would slow every build.
    add(ours.has(key) ? common : rare, key, ours.has(key) ? optimize(svg, ROUND_PATHS).data : svg);
    if (tiles.has(key)) add(TILE_PACK, key, optimize(svg, THUMBNAIL).data);
    if (keyWords.has(key)) add(SOUND_PACK, key, optimize(svg, THUMBNAIL).data);
  }
  return packs;
}
