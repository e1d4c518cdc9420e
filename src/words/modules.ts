/// <reference types="vite/client" />
import { moduleOf, type ReadWordFile } from "./files.js";

/**
 * The build turns this into one plain `import()` for each module. That is the one way to load a file on demand
 * which Node and every bundler understand with no setting.
 */
const MODULES = import.meta.glob<Record<string, string>>("../../dist/word-modules/*.json", {
  import: "default",
});

export const readFromModules: ReadWordFile = async (name) => {
  const text = (await MODULES[`../../dist/word-modules/${moduleOf(name)}.json`]?.())?.[name];
  if (text === undefined) throw new Error(`the word file ${name} was not built`);
  return text;
};
