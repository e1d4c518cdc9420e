import * as v from "valibot";
import { MAX_NAME_LENGTH } from "../core/lesson.js";
import { type Mark, markSchema } from "./attempt.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

/** A pupil's result: one finished attempt at a lesson, as it is handed in. */
export interface Report {
  /** The attempt's, so that a report counts once however often it is handed in. */
  readonly id: string;
  readonly lessonId: string;
  readonly title: string;
  readonly pupil: string;
  /** When the pupil began, in milliseconds. */
  readonly at: number;
  readonly marks: readonly Mark[];
}

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export const REPORT_FORMAT: Format<Report> = {
  version: 1,
  schema: v.object({
    id: schemas.id,
    lessonId: schemas.id,
    title: schemas.text,
    pupil: v.pipe(schemas.text, v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
    at: v.pipe(schemas.count, v.maxValue(MAX_TIME)),
    marks: v.pipe(v.array(markSchema), v.nonEmpty()),
  }),
};

/** All the reports for one lesson. */
const PILE_FORMAT: Format<{ readonly reports: readonly Report[] }> = {
  version: 1,
  schema: v.object({ reports: v.array(REPORT_FORMAT.schema) }),
};

const PILE_KEY = /^results-([\w-]+)\.json$/;

function pileKey(lessonId: string): string {
  return `results-${lessonId}.json`;
}

export function holdsReports(key: string): boolean {
  return PILE_KEY.test(key);
}

export async function loadReports(vault: Vault, lessonId: string): Promise<readonly Report[]> {
  return (await vault.load(pileKey(lessonId), PILE_FORMAT))?.reports ?? [];
}

/** A pile for each lesson that has any report. */
export async function loadAllReports(vault: Vault): Promise<(readonly Report[])[]> {
  const lessonIds = (await vault.keys()).sort().flatMap((key) => PILE_KEY.exec(key)?.[1] ?? []);
  const piles = await Promise.all(lessonIds.map((lessonId) => loadReports(vault, lessonId)));
  return piles.filter((pile) => pile.length > 0);
}

/** Puts each report with its lesson's, unless it is already there. */
export async function addReports(
  vault: Vault,
  reports: readonly Report[],
): Promise<{ added: Report[]; isSaved: boolean }> {
  const added: Report[] = [];
  let isSaved = true;
  for (const lessonId of new Set(reports.map((report) => report.lessonId))) {
    let unknown: Report[] = [];
    const updated = await vault.update(pileKey(lessonId), PILE_FORMAT, (latest) => {
      const present = latest?.reports ?? [];
      const ids = new Set(present.map(({ id }) => id));
      unknown = reports.filter(
        (report) => report.lessonId === lessonId && !ids.has(report.id) && ids.add(report.id),
      );
      return unknown.length > 0 ? { reports: [...present, ...unknown] } : latest;
    });
    added.push(...unknown);
    isSaved &&= updated.isSaved;
  }
  return { added, isSaved };
}

/** Removes these reports and no other, even if another tab has added some meanwhile. */
export async function removeReports(vault: Vault, reports: readonly Report[]): Promise<void> {
  const ids = new Set(reports.map(({ id }) => id));
  for (const lessonId of new Set(reports.map((report) => report.lessonId))) {
    await vault.update(
      pileKey(lessonId),
      PILE_FORMAT,
      (latest) => latest && { reports: latest.reports.filter(({ id }) => !ids.has(id)) },
    );
  }
}
