import * as v from "valibot";
import { type Class, mergeClasses, type Sent, send } from "../classroom/class.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export const sentFields = {
  id: schemas.id,
  title: schemas.text,
  at: v.pipe(schemas.count, v.maxValue(MAX_TIME)),
};

export const CLASS_FORMAT: Format<Class> = {
  version: 1,
  schema: v.object({
    id: schemas.id,
    name: schemas.text,
    pupils: v.array(
      v.object({
        id: schemas.id,
        name: schemas.text,
        otherNames: v.array(schemas.text),
        ownLists: v.optional(v.array(schemas.id)),
      }),
    ),
    assignments: v.array(v.object(sentFields)),
  }),
};

/** All the classes share one text, so that an assignment leaves one and joins another in a single write. */
export const CLASSES_KEY = "classes.json";

const CLASSES_FORMAT: Format<{ readonly classes: readonly Class[] }> = {
  version: 1,
  schema: v.object({ classes: v.array(CLASS_FORMAT.schema) }),
};

export async function loadClasses(vault: Vault): Promise<readonly Class[]> {
  return (await vault.load(CLASSES_KEY, CLASSES_FORMAT))?.classes ?? [];
}

/** Changes the latest classes, which another tab may have written, and tells whether that was saved. */
export async function changeClasses(
  vault: Vault,
  change: (latest: readonly Class[]) => readonly Class[],
): Promise<boolean> {
  const { isSaved } = await vault.update(CLASSES_KEY, CLASSES_FORMAT, (latest) => {
    const classes = change(latest?.classes ?? []);
    return JSON.stringify(classes) === JSON.stringify(latest?.classes ?? []) ? latest : { classes };
  });
  return isSaved;
}

/** With no class, the assignment is taken back from the one that had it. */
export function sendToClass(vault: Vault, classId: string | undefined, sent: Sent): Promise<boolean> {
  return changeClasses(vault, (classes) => send(classes, sent, classId));
}

/** Adds what a backup has and this device lacks. */
export async function restoreClasses(
  vault: Vault,
  incoming: readonly Class[],
): Promise<{ added: number; isSaved: boolean }> {
  let added = 0;
  const isSaved = await changeClasses(vault, (present) => {
    const merged = mergeClasses(present, incoming);
    added = merged.length - present.length;
    return merged;
  });
  return { added, isSaved };
}
