import {
  byName,
  type Class,
  forgetName,
  nameKey,
  namesOf,
  type Pupil,
  rememberName,
} from "../classroom/class.js";
import { type Filed, keepPupil, nameOf, pupilOf } from "../classroom/filed.js";
import { CLASSES_KEY, changeClasses, loadClasses } from "./classes.js";
import { forgetPupils } from "./outbox.js";
import { changeFiled, relabel, resultsKey } from "./register.js";
import { changeRosters, loadRosters } from "./tablet.js";
import type { Vault } from "./vault.js";

/** The changes to a class that reach its results. Each tells whether it was saved. */

export function changeClass(
  vault: Vault,
  classId: string,
  change: (latest: Class) => Class,
): Promise<boolean> {
  return changeClasses(vault, (classes) =>
    classes.map((group) => (group.id === classId ? change(group) : group)),
  );
}

async function loadClass(vault: Vault, classId: string): Promise<Class | undefined> {
  return (await loadClasses(vault)).find(({ id }) => id === classId);
}

function assignmentIdsOf({ assignments }: Class): string[] {
  return assignments.map(({ id }) => id);
}

/** Adds or renames pupils. Every result stays with the child who had it. */
export async function changePupils(
  vault: Vault,
  classId: string,
  change: (latest: Class) => Class,
): Promise<boolean> {
  const before = await loadClass(vault, classId);
  if (!before) return false;
  const after = change(before);
  const areTied = await changeFiled(vault, assignmentIdsOf(before), (filed) =>
    filed.map((one) => keepPupil(one, before, after)),
  );
  return areTied && changeClass(vault, classId, change);
}

/**
 * Gives results to a pupil. With `isForGood`, so are all those that bear the same names, in the past and to come,
 * unless that is a classmate's own name.
 */
export async function giveResults(
  vault: Vault,
  classId: string,
  some: readonly Filed[],
  { pupilId, isForGood }: { readonly pupilId: string; readonly isForGood: boolean },
): Promise<boolean> {
  const names = isForGood ? [...new Set(some.map(nameOf))] : [];
  const isRemembered = await changeClass(vault, classId, (group) =>
    names.reduce((changed, name) => rememberName(changed, name, pupilId), group),
  );
  const group = await loadClass(vault, classId);
  const elsewhere = some.filter((one) => group && pupilOf(one, group)?.id !== pupilId);
  return (await relabel(vault, elsewhere, { pupilId })) && isRemembered;
}

/** The results that bear this name wait for the teacher again. */
export function forgetAnswer(vault: Vault, classId: string, name: string): Promise<boolean> {
  return changeClass(vault, classId, (group) => forgetName(group, name));
}

/** Copies of damaged data may hold names too. */
async function removeDamaged(vault: Vault, group: Class): Promise<boolean> {
  const own = new Set([CLASSES_KEY, ...assignmentIdsOf(group).map(resultsKey)]);
  const copies = (await vault.keys()).filter((key) => own.has(/^(.*)\.damaged-/.exec(key)?.[1] ?? ""));
  return (await Promise.all(copies.map((key) => vault.remove(key)))).every(Boolean);
}

/** What these pupils left by playing on this very device bears only a name, which a child who stays may share. */
async function removePlay(vault: Vault, leaving: readonly Pupil[]): Promise<boolean> {
  const everyone = (await loadClasses(vault)).flatMap(({ pupils }) => pupils);
  const staying = everyone.filter((pupil) => !leaving.some(({ id }) => id === pupil.id));
  const spared = new Set(staying.flatMap(namesOf).map(nameKey));
  return forgetPupils(
    vault,
    leaving.flatMap(namesOf).filter((name) => !spared.has(nameKey(name))),
  );
}

/** This device may itself have been set up as one of the class's tablets. */
async function removeFromTablet(vault: Vault, group: Class, leaving: readonly Pupil[]): Promise<boolean> {
  if (!(await loadRosters(vault)).some(({ id }) => id === group.id)) return true;
  const pupils = group.pupils
    .filter((pupil) => !leaving.includes(pupil))
    .sort(byName)
    .map(({ name }) => name);
  return changeRosters(vault, (rosters) =>
    rosters.flatMap((roster) =>
      roster.id !== group.id ? roster : pupils.length > 0 ? { ...roster, pupils } : [],
    ),
  );
}

/** All that bears these pupils' names, but for the class itself. It stops at the first step that fails. */
async function removeTraces(
  vault: Vault,
  group: Class,
  leaving: readonly Pupil[],
  isTheirs: (one: Filed) => boolean,
): Promise<boolean> {
  return (
    (await changeFiled(vault, assignmentIdsOf(group), (filed) => filed.filter((one) => !isTheirs(one)))) &&
    (await removeDamaged(vault, group)) &&
    (await removePlay(vault, leaving)) &&
    removeFromTablet(vault, group, leaving)
  );
}

/** The pupil goes last: if anything fails, they are still there to be deleted again. */
export async function removePupil(vault: Vault, classId: string, pupilId: string): Promise<boolean> {
  const group = await loadClass(vault, classId);
  const pupil = group?.pupils.find(({ id }) => id === pupilId);
  if (!group || !pupil) return true;
  return (
    (await removeTraces(vault, group, [pupil], (one) => pupilOf(one, group) === pupil)) &&
    changeClass(vault, classId, (latest) => ({
      ...latest,
      pupils: latest.pupils.filter(({ id }) => id !== pupilId),
    }))
  );
}

export async function removeClass(vault: Vault, classId: string): Promise<boolean> {
  const group = await loadClass(vault, classId);
  if (!group) return true;
  return (
    (await removeTraces(vault, group, group.pupils, () => true)) &&
    changeClasses(vault, (classes) => classes.filter(({ id }) => id !== classId))
  );
}
