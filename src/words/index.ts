/** `pendu/words`: see docs/library.md. Whatever is exported here stays in every later release. */

export { dailyWord, loadThemes, loadWords, type Word, type WordOptions, type WordTheme } from "./library.js";
