import type { WordLanguage } from "../core/language.js";
import { addRows, type Cells, cellsOf, retype, rowKey } from "./edit.js";
import type { ListEntry } from "./entries.js";

type Entries = readonly ListEntry[];

const CELLS = ["word", "clue", "group"] as const;

/**
 * A new reading of a file, with what the teacher did to the last one: rows corrected, unticked, deleted or added.
 * A row is found again by its place in the file, which is its id.
 */
export function keepCorrections(
  current: Entries,
  lastRead: Entries,
  read: Entries,
  language: WordLanguage,
): Entries {
  const byId = new Map(current.map((entry) => [entry.id, entry]));
  const byKey = new Map(current.map((entry) => [rowKey(entry), entry]));
  const lastById = new Map(lastRead.map((entry) => [entry.id, entry]));
  const editedFrom = (last: ListEntry): ListEntry | undefined => byId.get(last.id) ?? byKey.get(rowKey(last));
  const carried = new Set<ListEntry | undefined>();

  const rows = read.flatMap((entry) => {
    const last = lastById.get(entry.id);
    if (!last) return entry;
    const edited = editedFrom(last);
    if (!edited) return [last.word, last.clue].includes(entry.word) ? [] : entry;
    carried.add(edited);
    return correct(entry, last, edited, language);
  });
  for (const last of lastRead)
    if (Object.keys(typedIn(last, editedFrom(last) ?? last)).length === 0) carried.add(editedFrom(last));
  return addRows([], [...rows, ...current.filter((entry) => !carried.has(entry))]);
}

function typedIn(last: ListEntry, edited: ListEntry): Partial<Cells> {
  const [before, after] = [cellsOf(last), cellsOf(edited)];
  return Object.fromEntries(
    CELLS.filter((cell) => before[cell] !== after[cell]).map((cell) => [cell, after[cell]]),
  );
}

function correct(entry: ListEntry, last: ListEntry, edited: ListEntry, language: WordLanguage): ListEntry {
  const typed = typedIn(last, edited);
  // A correction follows its text when words and clues change places.
  const isSwapped = cellsOf(entry).clue === cellsOf(last).word;
  const cells = isSwapped ? { word: typed.clue || undefined, clue: typed.word, group: typed.group } : typed;
  const given = Object.fromEntries(Object.entries(cells).filter(([, text]) => text !== undefined));

  const retyped = Object.keys(given).length > 0 ? retype(entry, given, language) : undefined;
  return {
    ...(retyped?.ok ? retyped.value : entry),
    ...(edited.picture !== last.picture && { picture: edited.picture }),
    ...((edited.unticked !== last.unticked || edited.doubt !== last.doubt) && {
      unticked: edited.unticked,
      doubt: undefined,
    }),
  };
}
