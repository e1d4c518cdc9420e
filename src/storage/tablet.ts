import * as v from "valibot";
import type { Roster } from "../classroom/tablet.js";
import type { Format } from "./format.js";
import { pupilName } from "./result-format.js";
import * as schemas from "./schemas.js";
import type { Vault } from "./vault.js";

export const TABLET_KEY = "tablet.json";

export const ROSTER_FORMAT: Format<Roster> = {
  version: 1,
  schema: v.object({ id: schemas.id, name: schemas.text, pupils: v.array(pupilName) }),
};

const TABLET_FORMAT: Format<{ readonly rosters: readonly Roster[] }> = {
  version: 1,
  schema: v.object({ rosters: v.array(ROSTER_FORMAT.schema) }),
};

/** The classes that this device was set up for. */
export async function loadRosters(vault: Vault): Promise<readonly Roster[]> {
  return (await vault.load(TABLET_KEY, TABLET_FORMAT))?.rosters ?? [];
}

export async function changeRosters(
  vault: Vault,
  change: (latest: readonly Roster[]) => readonly Roster[],
): Promise<boolean> {
  return (
    await vault.update(TABLET_KEY, TABLET_FORMAT, (latest) => ({ rosters: change(latest?.rosters ?? []) }))
  ).isSaved;
}

/** Setting a class up again replaces its names. */
export function addRoster(vault: Vault, roster: Roster): Promise<boolean> {
  return changeRosters(vault, (rosters) => [...rosters.filter(({ id }) => id !== roster.id), roster]);
}
