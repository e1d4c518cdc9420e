import { basename, extname } from "node:path";
import type { Language, WordLanguage } from "../core/language.js";
import { fail } from "../core/result.js";
import { printable } from "../core/word.js";
import type { Alternative } from "../lists/alternatives.js";
import type { Choices } from "../lists/choices.js";
import type { ListEntry } from "../lists/entries.js";
import { decodeText } from "../lists/formats/encoding.js";
import { columnNamed, type Grid } from "../lists/grids.js";
import { MAX_FILE_BYTES } from "../lists/limits.js";
import { readList } from "../lists/read.js";
import type { Skipped } from "../lists/sort-out.js";
import type { Reading } from "../lists/understand.js";
import { columnName, describeAlternative, describeSkipped, unusedColumns } from "../text/describe-reading.js";
import { LIST_TEXT } from "../text/lists.js";
import { LIST_TERMINAL_TEXT } from "../text/terminal-lists.js";
import type { Call } from "./arguments.js";
import { warn } from "./output.js";
import { UsageError } from "./usage-error.js";
import { readBounded } from "./user-files.js";

export interface ListFile {
  readonly title: string;
  /** That of `--word-lang`, or else the one that the file names, or else that of `--lang`. */
  readonly language: WordLanguage;
  readonly entries: readonly ListEntry[];
  readonly reading: Reading;
  /** As `--json` gives them. */
  readonly skipped: readonly Pick<Skipped, "line" | "text" | "reason">[];
}

/** Reads `--list` and says which sheet and columns it took. The caller reports the skipped rows. */
export async function readListFile(path: string, call: Call): Promise<ListFile> {
  const { flags, language } = call;
  const text = LIST_TEXT[language];
  const refusal = (problem: string): UsageError => new UsageError((usage) => usage.inFile(path, problem));
  const bytes = await readBounded(path, MAX_FILE_BYTES);
  const read = bytes ? await readList(bytes, decodeText, choicesOf(call)) : fail("too-large");
  if (!read.ok) throw refusal(text.fileProblem[read.problem]);

  const { entries, reading, alternatives } = read.value;
  checkNames(flags, reading);
  if (alternatives.length > 0) throw new UsageError(() => ask(alternatives, language));
  for (const remark of remarksOn(reading, call)) if (remark) warn(printable(remark));
  const { where } = flags;
  const [first] = reading.skipped.filter(({ reason }) => reason !== "heading");
  if (entries.length === 0 && where && !first)
    throw new UsageError((usage) => usage.noRow(`${where.column}=${where.value}`));
  if (entries.length === 0) throw refusal(`${text.noWord} ${first ? describeSkipped(first, language) : ""}`);
  return {
    title: reading.title ?? basename(path, extname(path)),
    language: reading.language,
    entries,
    reading,
    skipped: reading.skipped.map(({ line, text, reason }) => ({ line, text, reason })),
  };
}

/** For the commands that play: the skipped rows are only counted, since they could give words away. */
export async function readListToPlay(path: string, call: Call): Promise<ListFile> {
  const list = await readListFile(path, call);
  const count = list.skipped.filter(({ reason }) => reason !== "heading").length;
  const { seeSkipped } = LIST_TERMINAL_TEXT[call.language];
  if (count > 0) warn(`${LIST_TEXT[call.language].skippedCount(count)} (${seeSkipped}).`);
  return list;
}

export function reportSkipped({ reading: { skipped, annotated } }: ListFile, language: Language): void {
  const text = LIST_TEXT[language];
  // Only a doubtful row needs its clue to be judged.
  for (const row of skipped) warn(describeSkipped({ ...row, clue: row.doubt && row.clue }, language));
  for (const row of annotated) warn(text.skippedLine(row.line, row.text, text.noteDropped));
}

function choicesOf({ flags, wordLanguage }: Call): Choices {
  const { encoding, layout, header, column, sheet, where } = flags;
  return {
    language: wordLanguage,
    encoding,
    layout,
    header,
    column,
    separator: flags.separator?.replace(/^(tab|\\t)$/, "\t"),
    clueColumn: flags["clue-column"],
    firstForm: flags["first-form"],
    toPlay: { sheet, where, takesDoubtful: flags.doubtful, isLanguageSure: flags["word-lang"] !== undefined },
  };
}

/** Refuses a sheet or a column that the file does not have. */
function checkNames(flags: Call["flags"], { tabs, grids }: Reading): void {
  const { sheet, column, "clue-column": clueColumn, where } = flags;
  if (sheet !== undefined && columnNamed(sheet, tabs) === undefined)
    throw new UsageError((usage) => usage.unknownSheet(sheet, numbered(tabs)));
  const named = [column, clueColumn?.replace(/^none$/, ""), where?.column.replace(/^groupe?$/i, "")];
  const unknown = named.find(
    (name) => name && grids.every(({ names }) => columnNamed(name, names) === undefined),
  );
  if (unknown) throw new UsageError((usage) => usage.unknownColumn(unknown, numbered(grids[0]?.names ?? [])));
  const clash = grids.find(({ roles }) => roles.word === roles.clue);
  if (clash)
    throw new UsageError((usage) =>
      usage.conflict(`--column ${clash.roles.word + 1}`, `--clue-column ${clueColumn}`),
    );
}

/** Each way to read the file, with the flag that takes it and a few of its words. */
function ask(alternatives: readonly Alternative[], language: Language): string {
  const text = LIST_TEXT[language];
  const ways = alternatives.map((one) => {
    const flag = one.column ? `--column ${one.column.index + 1}` : `--layout ${one.choices.layout}`;
    return LIST_TERMINAL_TEXT[language].way(flag, describeAlternative(one, language), one.sample.join(", "));
  });
  return [alternatives[0]?.column ? text.ambiguous : text.twoReadings, ...ways].join(" ");
}

function remarksOn(reading: Reading, { flags, language }: Call): (string | false | undefined)[] {
  const text = LIST_TERMINAL_TEXT[language];
  const { tabs, tab = 0, grids, skipped } = reading;
  const describe = ({ names, roles: { word, clue } }: Grid): string | false =>
    names.length > 1 &&
    text.columnsTaken(
      columnName(word, names[word], language),
      clue === undefined ? text.noClues : columnName(clue, names[clue], language),
    );
  return [
    tabs.length > 1 && text.sheetTaken(tabs[tab] ?? "", numbered(tabs)),
    ...new Set(grids.map(describe)),
    unusedColumns(grids, language),
    skipped.some(({ reason, doubt }) => reason === "encoding" || doubt === "garbled") && text.chooseEncoding,
    skipped.some(({ doubt }) => doubt) && text.takeDoubtful,
    reading.severalForms > 0 && !flags["first-form"] && text.severalForms,
  ];
}

function numbered(names: readonly string[]): string {
  return names.map((name, index) => (name ? `${index + 1} (${name})` : index + 1)).join(", ");
}
