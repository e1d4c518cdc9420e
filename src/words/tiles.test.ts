import { expect, test } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { LANGUAGES } from "../core/language.js";
import { loadCatalog, themesAt } from "./catalog.js";
import { loadPicture } from "./pictures.js";
import { featuredThemes, TILE_PACK, tilePictures } from "./tiles.js";

test("six themes are featured, and any that is chosen is among them", async () => {
  const catalog = await loadCatalog(readWordFile, "fr");
  for (const { id } of themesAt(catalog, "easy")) {
    const ids = featuredThemes(catalog, "easy", id).map((theme) => theme.id);
    expect([ids[0], new Set(ids).size, ids.includes(id)]).toEqual(["animaux", 6, true]);
  }
  expect(featuredThemes(catalog, "dictionary", "animaux")).toEqual([]);
});

test.each(LANGUAGES)("one pack holds every picture of the first screen in %s", async (language) => {
  const onlyTiles = async (name) => (name === TILE_PACK ? readWordFile(name) : "");
  for (const picture of tilePictures(await loadCatalog(readWordFile, language)))
    expect(await loadPicture(onlyTiles, picture, TILE_PACK), picture).toMatch(/^<svg/);
});
