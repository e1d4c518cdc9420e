import { type Class, forgetName, rememberName } from "../classroom/class.js";
import { type Filed, keepPupil, nameOf, pupilOf } from "../classroom/filed.js";
import { CLASSES_KEY, changeClasses, loadClasses } from "./classes.js";
import { changeFiled, relabel, resultsKey } from "./register.js";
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
  const copies = (await vault.keys()).filter(
    (key) => own.has(key.split(".damaged-")[0] ?? "") && !own.has(key),
  );
  return (await Promise.all(copies.map((key) => vault.remove(key)))).every(Boolean);
}

/** The results go first: if that fails, the pupil is still there to be deleted again. */
export async function removePupil(vault: Vault, classId: string, pupilId: string): Promise<boolean> {
  const group = await loadClass(vault, classId);
  if (!group) return true;
  const isTheirs = (one: Filed): boolean => pupilOf(one, group)?.id === pupilId;
  return (
    (await changeFiled(vault, assignmentIdsOf(group), (filed) => filed.filter((one) => !isTheirs(one)))) &&
    (await removeDamaged(vault, group)) &&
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
    (await changeFiled(vault, assignmentIdsOf(group), () => [])) &&
    (await removeDamaged(vault, group)) &&
    changeClasses(vault, (classes) => classes.filter(({ id }) => id !== classId))
  );
}
