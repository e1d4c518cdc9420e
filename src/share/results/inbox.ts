import type { Lesson } from "../../core/lesson.js";
import { lessonId } from "../../modes/lesson.js";
import type { Progress } from "../../session/mode.js";
import { addReports, loadAllReports, type Report } from "../../storage/reports.js";
import { familyOf, lessonOf, loadLists, type SavedList } from "../../storage/saved-lists.js";
import type { Vault } from "../../storage/vault.js";
import type { EnvelopeProblem } from "../envelope.js";
import type { ReadReport } from "./link.js";

/** What became of the results that a teacher brought in. */
export interface Receipt {
  readonly added: readonly Report[];
  /** Those that were already there. */
  readonly repeated: readonly Report[];
  /** Those whose lesson is not on this device. */
  readonly strays: readonly Report[];
  readonly unreadable: readonly EnvelopeProblem[];
  readonly isSaved: boolean;
}

/** What a pupil hands in. Nothing unless they gave their name. */
export function reportOf(
  lesson: Lesson,
  attemptId: string,
  { players, marks }: Progress,
): Report | undefined {
  const pupil = players?.names[0];
  if (!players || !pupil) return undefined;
  return { id: attemptId, lessonId: lessonId(lesson), title: lesson.title, pupil, at: players.since, marks };
}

/** Every lesson that a list can have given: the whole of it, and each of its groups. */
export function lessonsOf(list: SavedList): Lesson[] {
  const groups = new Set([undefined, ...list.entries.map(({ group }) => group)]);
  return [...groups].map((group) => lessonOf({ ...list, group }));
}

export async function loadLessons(vault: Vault): Promise<Lesson[]> {
  return (await loadLists(vault)).flatMap(lessonsOf);
}

/** Files each report with its lesson, which a list or an earlier report makes known. */
export async function receive(vault: Vault, found: readonly ReadReport[]): Promise<Receipt> {
  const filed = (await loadAllReports(vault)).flat();
  const ids = [...(await loadLessons(vault)).map(lessonId), ...filed.map((report) => report.lessonId)];
  const families = new Set(ids.map(familyOf));
  const isKnown = (report: Report): boolean => families.has(familyOf(report.lessonId));
  const reports = found.flatMap((read) => (read.ok ? read.value : []));
  const known = reports.filter(isKnown);
  const strays = reports.filter((report) => !isKnown(report));
  const { added, isSaved } = await addReports(vault, known);
  const repeated = known.filter((report) => !added.includes(report));
  return {
    added,
    repeated,
    strays,
    isSaved,
    unreadable: found.flatMap((read) => (read.ok ? [] : read.problem)),
  };
}

/** Files a result that was just played, if this is the device on which its lesson was prepared. */
export async function fileAtHome(vault: Vault, report: Report): Promise<boolean> {
  const isHome = (await loadLessons(vault)).some(({ id }) => id === report.lessonId);
  return isHome && (await addReports(vault, [report])).isSaved;
}
