import type { Lesson } from "../../core/lesson.js";
import { itemsOf, lessonId } from "../../modes/lesson.js";
import type { Progress } from "../../session/mode.js";
import { addReports, loadAllReports, type Report } from "../../storage/reports.js";
import { lessonOf, loadLists } from "../../storage/saved-lists.js";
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

/** Every lesson that the lists on this device can have given: each whole list, and each of its groups. */
export async function loadLessons(vault: Vault): Promise<Lesson[]> {
  return (await loadLists(vault)).flatMap((list) => {
    const groups = new Set([undefined, ...list.entries.map(({ group }) => group)]);
    return [...groups].map((group) => ({
      ...lessonOf({ ...list, group }),
      title: [list.title, group].filter(Boolean).join(" · "),
    }));
  });
}

function contentOf(items: Iterable<string>): string {
  return [...items].sort().join("\n");
}

/**
 * Files each report with its lesson. One that was made elsewhere, in the terminal or on another computer,
 * has an id unknown here, and is recognised by having exactly the words of a list.
 */
export async function receive(vault: Vault, found: readonly ReadReport[]): Promise<Receipt> {
  const lessons = await loadLessons(vault);
  const filed = (await loadAllReports(vault)).flat();
  const ids = new Set([...lessons.map(lessonId), ...filed.map((report) => report.lessonId)]);
  const idsByContent = new Map(
    lessons.map((lesson) => [contentOf(itemsOf(lesson).keys()), lessonId(lesson)]),
  );
  const homeOf = (report: Report): string | undefined =>
    ids.has(report.lessonId)
      ? report.lessonId
      : idsByContent.get(contentOf(report.marks.map(({ item }) => item)));

  const known: Report[] = [];
  const strays: Report[] = [];
  for (const report of found.flatMap((read) => (read.ok ? read.value : []))) {
    const home = homeOf(report);
    if (home) known.push({ ...report, lessonId: home });
    else strays.push(report);
  }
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
