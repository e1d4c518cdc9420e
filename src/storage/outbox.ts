import * as v from "valibot";
import { nameKey } from "../classroom/class.js";
import type { PupilResult } from "../classroom/result.js";
import { type Kept, withGiven, withResult } from "../classroom/tablet.js";
import { ATTEMPT_FORMAT } from "./attempt.js";
import type { Format } from "./format.js";
import { RESULT_FORMAT } from "./result-format.js";
import * as schemas from "./schemas.js";
import { changeRosters, loadRosters } from "./tablet.js";
import type { Vault } from "./vault.js";

/** The results played on this device, which wait there for the teacher. */
export const OUTBOX_KEY = "outbox.json";

const OUTBOX_FORMAT: Format<{ readonly kept: readonly Kept[] }> = {
  version: 1,
  schema: v.object({ kept: v.array(v.object({ result: RESULT_FORMAT.schema, isGiven: schemas.flag })) }),
};

export async function loadOutbox(vault: Vault): Promise<readonly Kept[]> {
  return (await vault.load(OUTBOX_KEY, OUTBOX_FORMAT))?.kept ?? [];
}

async function changeOutbox(
  vault: Vault,
  change: (latest: readonly Kept[]) => readonly Kept[],
): Promise<boolean> {
  const { isSaved } = await vault.update(OUTBOX_KEY, OUTBOX_FORMAT, (latest) => {
    const kept = change(latest?.kept ?? []);
    return kept === latest?.kept ? latest : { kept };
  });
  return isSaved;
}

export function addToOutbox(vault: Vault, result: PupilResult): Promise<boolean> {
  return changeOutbox(vault, (outbox) => withResult(outbox, result));
}

export function markGiven(vault: Vault, shown: readonly PupilResult[]): Promise<boolean> {
  return changeOutbox(vault, (outbox) => withGiven(outbox, shown));
}

/** Removes what these pupils left by playing on this device: results, attempts, and their names to tap. */
export async function forgetPupils(vault: Vault, names: readonly string[]): Promise<boolean> {
  const keys = new Set(names.map(nameKey));
  const isTheirs = (name = ""): boolean => keys.has(nameKey(name));
  const steps = [
    await changeOutbox(vault, (outbox) => outbox.filter(({ result }) => !isTheirs(result.name))),
  ];
  for (const key of (await vault.keys()).filter((key) => /^game-lesson-.*\.json$/.test(key))) {
    const attempt = await vault.load(key, ATTEMPT_FORMAT);
    if (isTheirs(attempt?.players?.names[0])) steps.push(await vault.remove(key));
  }
  if ((await loadRosters(vault)).length === 0) return steps.every(Boolean);
  const isOffRosters = await changeRosters(vault, (rosters) =>
    rosters
      .map((roster) => ({ ...roster, pupils: roster.pupils.filter((name) => !isTheirs(name)) }))
      .filter(({ pupils }) => pupils.length > 0),
  );
  return isOffRosters && steps.every(Boolean);
}
