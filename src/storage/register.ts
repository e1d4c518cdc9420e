import * as v from "valibot";
import { type Filed, type Filing, file } from "../classroom/filed.js";
import type { PupilResult } from "../classroom/result.js";
import { groupBy } from "../classroom/table.js";
import { sentFields } from "./classes.js";
import type { Format, Unchecked } from "./format.js";
import { pupilName, RESULT_FORMAT } from "./result-format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

/** The results on a teacher's device: one text for each assignment, so that a screen reads only what it shows. */

/** Version 1 was the result alone, in its own first version. */
function upgradeFirstFiled(result: Unchecked): Unchecked {
  return { result: RESULT_FORMAT.upgrades?.[1]?.(result) };
}

export const FILED_FORMAT: Format<Filed> = {
  version: 2,
  upgrades: { 1: upgradeFirstFiled },
  schema: v.object({
    result: RESULT_FORMAT.schema,
    name: v.optional(pupilName),
    pupilId: v.optional(schemas.id),
  }),
};

const PILE_FORMAT: Format<{ readonly filed: readonly Filed[] }> = {
  version: 2,
  upgrades: { 1: ({ reports }) => ({ filed: (reports as Unchecked[]).map(upgradeFirstFiled) }) },
  schema: v.object({ filed: v.array(FILED_FORMAT.schema) }),
};

const PILE_KEY = /^results-([\w-]+)\.json$/;

export function resultsKey(assignmentId: string): string {
  return `results-${assignmentId}.json`;
}

export function holdsResults(key: string): boolean {
  return PILE_KEY.test(key);
}

export async function loadFiled(vault: Vault, assignmentId: string): Promise<readonly Filed[]> {
  return (await vault.load(resultsKey(assignmentId), PILE_FORMAT))?.filed ?? [];
}

async function storedIds(vault: Vault): Promise<string[]> {
  return (await vault.keys()).sort().flatMap((key) => PILE_KEY.exec(key)?.[1] ?? []);
}

export async function loadAllFiled(vault: Vault): Promise<Filed[]> {
  return (await Promise.all((await storedIds(vault)).map((id) => loadFiled(vault, id)))).flat();
}

/** What a list of tables shows of one. */
export interface TableSummary {
  readonly id: string;
  readonly title: string;
  /** Of its latest result. */
  readonly at: number;
  readonly count: number;
}

/** The summaries are copies, kept to spare reading every result. One that is lacking is made again. */
const SUMMARIES_KEY = "register.json";

const SUMMARIES_FORMAT: Format<{ readonly tables: readonly TableSummary[] }> = {
  version: 1,
  schema: v.object({ tables: v.array(v.object({ ...sentFields, count: schemas.count })) }),
};

function summaryOf(id: string, filed: readonly Filed[]): TableSummary {
  const latest = filed.map(({ result }) => result).sort((first, second) => second.at - first.at)[0];
  return { id, title: latest?.title ?? "", at: latest?.at ?? 0, count: filed.length };
}

/** A table that is empty, or that a reload would change, is left without one. */
async function keepSummaries(vault: Vault, fresh: readonly TableSummary[]): Promise<void> {
  const ids = new Set(fresh.map(({ id }) => id));
  const unsaved = vault.unsavedKeys();
  const lasting = fresh.filter(({ id, count }) => count > 0 && !unsaved.includes(resultsKey(id)));
  if (ids.size === 0) return;
  await vault.update(SUMMARIES_KEY, SUMMARIES_FORMAT, (latest) => {
    const before = latest?.tables ?? [];
    const others = before.filter(({ id }) => !ids.has(id));
    return lasting.length === 0 && others.length === before.length
      ? latest
      : { tables: [...others, ...lasting] };
  });
}

function latestFirst(summaries: readonly TableSummary[]): TableSummary[] {
  return summaries.filter(({ count }) => count > 0).sort((first, second) => second.at - first.at);
}

/** Of the tables that hold any result. A copy can lag, so the first `shown` are made from the results again. */
export async function loadSummaries(vault: Vault, shown: number = 0): Promise<TableSummary[]> {
  const copies = (await vault.load(SUMMARIES_KEY, SUMMARIES_FORMAT))?.tables ?? [];
  const ids = new Set(await storedIds(vault));
  const trusted = latestFirst(copies.filter(({ id }) => ids.has(id))).slice(shown);
  for (const { id } of trusted) ids.delete(id);
  const made = await Promise.all([...ids].map(async (id) => summaryOf(id, await loadFiled(vault, id))));
  const copied = new Map(copies.map((copy) => [copy.id, copy]));
  const isCopied = ({ id, at, count }: TableSummary): boolean =>
    copied.get(id)?.at === at && copied.get(id)?.count === count;
  await keepSummaries(
    vault,
    made.filter((summary) => !isCopied(summary)),
  );
  return latestFirst([...made, ...trusted]);
}

/** Changes the latest results of these assignments, and tells whether all was saved. */
export async function changeFiled(
  vault: Vault,
  assignmentIds: readonly string[],
  change: (latest: readonly Filed[], assignmentId: string) => readonly Filed[],
): Promise<boolean> {
  const summaries: TableSummary[] = [];
  let isSaved = true;
  for (const id of new Set(assignmentIds)) {
    let isChanged = false;
    const updated = await vault.update(resultsKey(id), PILE_FORMAT, (latest) => {
      const before = latest?.filed ?? [];
      const filed = change(before, id);
      isChanged = filed.length !== before.length || filed.some((one, place) => one !== before[place]);
      return isChanged ? { filed } : latest;
    });
    if (isChanged) summaries.push(summaryOf(id, updated.value?.filed ?? []));
    isSaved &&= updated.isSaved;
  }
  await keepSummaries(vault, summaries);
  return isSaved;
}

export interface Receipt extends Filing {
  readonly isSaved: boolean;
}

/** Files results along with what the teacher said of them: from a backup, or to undo their deletion. */
export async function restoreFiled(vault: Vault, incoming: readonly Filed[]): Promise<Receipt> {
  const idOf = ({ result }: Filed): string => result.assignmentId;
  const piles = new Map(groupBy(incoming, idOf).map((pile) => [idOf(pile[0]), pile]));
  const filings = new Map<string, Filing>();
  const isSaved = await changeFiled(vault, [...piles.keys()], (latest, id) => {
    const { all, ...filing } = file(latest, piles.get(id) as Filed[]);
    filings.set(id, filing);
    return all;
  });
  const gather = (kind: keyof Filing): PupilResult[] => [...filings.values()].flatMap((one) => one[kind]);
  return { added: gather("added"), replaced: gather("replaced"), repeated: gather("repeated"), isSaved };
}

export function fileResults(vault: Vault, results: readonly PupilResult[]): Promise<Receipt> {
  return restoreFiled(
    vault,
    results.map((result) => ({ result })),
  );
}

/** Changes these results and no other, even if another tab has added some meanwhile. */
function changeEach(vault: Vault, some: readonly Filed[], change: (one: Filed) => Filed[]): Promise<boolean> {
  const ids = new Set(some.map(({ result }) => result.id));
  return changeFiled(
    vault,
    some.map(({ result }) => result.assignmentId),
    (latest) => latest.flatMap((one) => (ids.has(one.result.id) ? change(one) : one)),
  );
}

/** Says whose these results are. Renaming, joining and separating rows all come to this. */
export function relabel(
  vault: Vault,
  some: readonly Filed[],
  label: Omit<Filed, "result">,
): Promise<boolean> {
  return changeEach(vault, some, ({ result }) => [{ result, ...label }]);
}

export function removeFiled(vault: Vault, some: readonly Filed[]): Promise<boolean> {
  return changeEach(vault, some, () => []);
}
