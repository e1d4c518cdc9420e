import { type Catalog, type Theme, themesAt } from "./catalog.js";
import { LEVELS, type Level, type WordFileName } from "./files.js";

/** The pictures by which words are chosen on the first screen. */

export const LEVEL_PICTURES: Readonly<Record<Level, string>> = {
  first: "🐣",
  easy: "🌱",
  medium: "🌿",
  hard: "🌳",
  dictionary: "📖",
};

export const ANY_THEME_PICTURE = "🎁";

/** One small download holds all of them, where their usual packs would weigh four times as much. */
export const TILE_PACK: WordFileName = "pictures-tiles";

const FEATURED_THEMES = 6;

/** The few themes shown at once: those with the most pictures, and always the one that is chosen. */
export function featuredThemes(catalog: Catalog, level: Level, chosenId?: string): Theme[] {
  const themes = themesAt(catalog, level).sort((first, second) => second.pictured - first.pictured);
  const others = themes.slice(FEATURED_THEMES);
  const chosen = others.filter(({ id }) => id === chosenId);
  return [...themes.slice(0, FEATURED_THEMES - chosen.length), ...chosen];
}

export function tilePictures(catalog: Catalog): string[] {
  const themes = LEVELS.flatMap((level) => featuredThemes(catalog, level));
  return [...Object.values(LEVEL_PICTURES), ANY_THEME_PICTURE, ...themes.map(({ picture }) => picture)];
}
