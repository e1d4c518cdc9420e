import { isNumberedSection, mayNameGroup, startsLikeHeading, toLabel } from "../cell.js";
import { groupPath } from "../groups.js";
import type { FileRow } from "../sheet.js";
import { filledCells, firstCell, type Table } from "./rows.js";
import { runLength } from "./runs.js";

/** A rank is a depth, then the name of a numbered series. Below those of Markdown come weeks and the like, then days, then any label. */
const [NUMBERED, DAY, LABEL] = ["8", "9", "9+"];

export function asHeading(row: FileRow): FileRow {
  const text = firstCell(row);
  const [, marks, label = ""] = /^(#+ )?(.*)/.exec(text) ?? [];
  const series = isNumberedSection(label) ? label.slice(0, 3).toLowerCase().replace(/\P{L}/gu, "") : "";
  const depth = series ? NUMBERED : mayNameGroup(label) && !startsLikeHeading(label) ? DAY : LABEL;
  return { ...row, aside: "heading", rank: `${marks ? marks.length - 1 : depth}${series}` };
}

/** Headings that have one line each may be words above their clues. Nothing, unless most lines have such a heading. */
export function withHeadingsAsWords(rows: readonly FileRow[]): FileRow[] | undefined {
  const isWord = (row: FileRow, at: number): boolean => {
    const [line, next = row] = [rows[at + 1], rows[at + 2]];
    if (!row.rank || !next.rank || !line || line.aside) return false;
    return !mayNameGroup(labelOf(row)) && runLength(firstCell(line)) < 2;
  };
  if (rows.filter(isWord).length < Math.max(3, rows.length * 0.4)) return undefined;
  return rows.map((row, at) => (isWord(row, at) ? { line: row.line, cells: [labelOf(row)] } : row));
}

/** Gives each row the path of the headings above it. A heading at the top that has no peer is the title. */
export function nameGroups(tables: readonly Table[]): { title?: string; tables: Table[] } {
  if (!tables.some((table) => table.rows.some((row) => row.rank))) return { tables: [...tables] };
  const rows = tables.flatMap((table) => table.rows).filter((row) => row.rank || !row.aside);
  const [first, second] = rows;
  const hasPeer = rows.some((row) => first && row !== first && arePeers(row, first));
  const top = first?.rank && (!hasPeer || (second?.rank && !seriesOf(first))) ? first : undefined;
  let open: FileRow[] = [];
  let [path, hasWords] = ["", false];
  const place = (row: FileRow): FileRow => {
    if (!row.rank || row === top) {
      hasWords ||= !row.aside;
      return path ? { ...row, group: groupPath([path, row.group]) } : row;
    }
    // A heading closes its peer. Without one, it closes the deeper headings that have had their words.
    const peer = open.findIndex((outer) => arePeers(outer, row));
    const kept =
      peer >= 0 ? open.slice(0, peer) : open.filter((outer) => !hasWords || depthOf(outer) < depthOf(row));
    open = [...kept, row];
    [path, hasWords] = [groupPath(open.map(labelOf)), false];
    return row;
  };
  return {
    title: top && labelOf(top),
    tables: tables.map((table) => ({ ...table, rows: table.rows.map(place) })),
  };
}

/** « Semaine 2 » follows « Semaine 1 », whatever their styles. */
function arePeers(one: FileRow, other: FileRow): boolean {
  return seriesOf(one) === seriesOf(other) && (seriesOf(one) !== "" || one.rank === other.rank);
}

function seriesOf({ rank = "" }: FileRow): string {
  return rank.replace(/\P{L}/gu, "");
}

function depthOf({ rank = "" }: FileRow): string {
  return rank.replace(/\p{L}/gu, "");
}

function labelOf(row: FileRow): string {
  return toLabel(filledCells(row).join(" "));
}
