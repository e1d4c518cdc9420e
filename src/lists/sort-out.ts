import type { WordLanguage } from "../core/language.js";
import { printable } from "../core/word.js";
import { mayNameGroup } from "./cell.js";
import { type Candidate, judgeAmong } from "./check.js";
import type { Doubt } from "./doubts.js";
import { watchDuplicates } from "./duplicates.js";
import type { ListEntry, RowReading, SkipReason } from "./entries.js";
import { firstFormOf, notesOf } from "./entry.js";

export interface Reported {
  readonly line: number;
  readonly text: string;
  readonly tab?: string;
}

export interface Skipped extends Reported {
  readonly reason: SkipReason;
  readonly doubt?: Doubt;
  /** It is left out with its word. */
  readonly clue?: string;
}

/** What a file holds besides its entries. */
export interface Leftovers {
  /** In the order of the file. */
  readonly skipped: readonly Skipped[];
  /** Words whose notes in brackets were dropped. */
  readonly annotated: readonly Reported[];
  /** How many rows hold several forms, with or without `firstForm`. */
  readonly severalForms: number;
}

interface Tab {
  readonly name: string;
  readonly index: number;
  readonly rows: readonly RowReading[];
}

const MAX_REPORTED_LENGTH = 120;

/**
 * Judges each entry, and parts the rows into those that are kept and those that are reported.
 * A list that is not `toPlay` is for the editor, which keeps doubtful and unticked rows, and a word once in each group.
 */
export function sortOut(
  tabs: readonly Tab[],
  language: WordLanguage,
  toPlay?: { readonly takesDoubtful?: boolean },
): Leftovers & { entries: ListEntry[] } {
  const [entries, skipped, annotated]: [ListEntry[], Skipped[], Reported[]] = [[], [], []];
  let severalForms = 0;
  const isDuplicate = watchDuplicates({ perGroup: !toPlay });
  const candidates = tabs.flatMap(({ rows }) => rows.filter(isCandidate));
  const judgeInFile = judgeAmong(candidates, language);
  for (const { name, index, rows } of tabs) {
    // A week of expressions is judged on its own, and any other tab beside the whole file.
    const judge =
      tabs.length > 1 && mayNameGroup(name) ? judgeAmong(rows.filter(isCandidate), language) : judgeInFile;
    const tab = tabs.length > 1 && { tab: name };
    const onLine = new Map<number, number>();
    const inTab: Skipped[] = [];
    for (const found of rows) {
      const { row, text, clue, entry } = found;
      const place = toPlay ? 0 : (onLine.get(row.line) ?? 0);
      if (!toPlay) onLine.set(row.line, place + 1);
      const doubt =
        isCandidate(found) && !found.isConfirmed && !toPlay?.takesDoubtful ? judge(found) : undefined;
      const skip = (reason: SkipReason): number =>
        inTab.push({
          ...reportOf(found),
          ...tab,
          reason,
          ...(reason === "doubtful" && { doubt }),
          ...(clue && { clue: shorten(clue) }),
        });
      if (typeof entry === "string") skip(entry);
      else if (toPlay && (doubt || entry.unticked)) skip(doubt ? "doubtful" : "unticked");
      else if (isDuplicate(entry)) skip("duplicate");
      else {
        entries.push(
          toPlay
            ? entry
            : { id: `${index}.${row.line}.${place}`, ...entry, ...(doubt && { doubt, unticked: true }) },
        );
        if (notesOf(text).length > 0) annotated.push({ ...reportOf(found), ...tab });
        if (firstFormOf(text)) severalForms++;
      }
    }
    for (const row of inTab.sort((first, second) => first.line - second.line)) skipped.push(row);
  }
  return { entries, skipped, annotated, severalForms };
}

function isCandidate(row: RowReading): row is Candidate {
  return typeof row.entry !== "string";
}

function reportOf({ row, text }: RowReading): Reported {
  return { line: row.line, text: shorten(text || row.cells.join(" ")).replace(/^#+ /, "") };
}

function shorten(text: string): string {
  return printable(text.length > MAX_REPORTED_LENGTH ? `${text.slice(0, MAX_REPORTED_LENGTH)}…` : text);
}
