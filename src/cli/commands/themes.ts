import { STRATEGY_TEXT } from "../../text/strategy.js";
import { USAGE_TEXT } from "../../text/usage.js";
import { hasEnoughWords, loadCatalog, themeSize } from "../../words/catalog.js";
import type { Call } from "../arguments.js";
import { print, table, warn } from "../output.js";
import { builtInLanguage } from "../selection.js";
import { wordFileReader } from "../word-files.js";

export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const { themes } = await loadCatalog(wordFileReader(), builtInLanguage(call));
  const rows = themes
    .filter((theme) => hasEnoughWords(theme, flags.level))
    .map((theme) => [theme.id, theme.name, STRATEGY_TEXT[language].words(themeSize(theme, flags.level))]);
  if (rows.length === 0) return warn(USAGE_TEXT[language].noThemes);
  print(...table(rows));
}
