import { STRATEGY_TEXT } from "../../text/strategy.js";
import { loadCatalog, themeSize } from "../../words/catalog.js";
import type { Call } from "../arguments.js";
import { print, table } from "../output.js";
import { wordFileReader } from "../word-files.js";

export async function run({ language }: Call): Promise<void> {
  const { themes } = await loadCatalog(wordFileReader(), language);
  print(
    ...table(themes.map((theme) => [theme.id, theme.name, STRATEGY_TEXT[language].words(themeSize(theme))])),
  );
}
