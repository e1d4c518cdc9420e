// Downloads messages in the languages that the page speaks. The site's build sends every table of messages
// through `onDemand` (see `scripts/languages.ts`); in a one-file page none does, and there is nothing to wait for.
import type { Language } from "../../core/language.js";

const spoken = new Set<Language>();
const tables: { readonly language: Language; readonly fill: () => Promise<unknown> }[] = [];

/** An empty table, which `loadMessages` fills. */
export function onDemand(language: Language, load: () => Promise<Record<Language, object>>): object {
  const table = {};
  let filled: Promise<unknown> | undefined;
  const fill = (): Promise<unknown> =>
    (filled ??= load().then((messages) => Object.assign(table, messages[language])));
  tables.push({ language, fill });
  return table;
}

/** Fills the tables of all the code loaded so far, in this language and in those already spoken. */
export async function loadMessages(language?: Language): Promise<void> {
  if (language) spoken.add(language);
  await Promise.all(tables.filter((table) => spoken.has(table.language)).map(({ fill }) => fill()));
}
