import type { PupilResult } from "../../classroom/result.js";
import { fileResults } from "../../storage/register.js";
import { loadAssignment } from "../../storage/saved-lists.js";
import type { Vault } from "../../storage/vault.js";

/** A result that is played on the device which has its assignment goes straight into the teacher's table. */
export async function fileAtHome(vault: Vault, result: PupilResult): Promise<void> {
  if (await loadAssignment(vault.tolerant(), result.assignmentId)) await fileResults(vault, [result]);
}
