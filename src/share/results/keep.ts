import { digest } from "../../classroom/assignment.js";
import { type PupilResult, supersedes } from "../../classroom/result.js";
import type { Lesson } from "../../core/lesson.js";
import { resultOf } from "../../modes/lesson.js";
import { ATTEMPT_FORMAT, type Attempt, attemptKey } from "../../storage/attempt.js";
import { lessonSlot } from "../../storage/attempt-slots.js";
import { addToOutbox, loadOutbox } from "../../storage/outbox.js";
import { fileResults } from "../../storage/register.js";
import { loadAssignment } from "../../storage/saved-lists.js";
import type { Vault } from "../../storage/vault.js";

/** What a device that several pupils share does with each one's work. */

/**
 * Keeps a result for the teacher, and tells whether that was saved.
 * On the device that has its assignment it also goes straight into the table, once, so that a deletion there lasts.
 */
export async function keepResult(vault: Vault, result: PupilResult): Promise<boolean> {
  const readable = vault.tolerant();
  const kept = (await loadOutbox(readable)).find((other) => other.result.id === result.id);
  const isNews = !kept || supersedes(result, kept.result);
  const isSaved = await addToOutbox(vault, result);
  if (isNews && (await loadAssignment(readable, result.assignmentId))) await fileResults(vault, [result]);
  return isSaved;
}

function pausedKey(lesson: Lesson, name: string): string {
  return attemptKey(`${lessonSlot(lesson)}-paused-${digest([name.toLowerCase()])}`);
}

/** Keeps all that a pupil has done before the next one plays, and tells whether that was saved. */
export async function setAside(vault: Vault, lesson: Lesson, attempt: Attempt): Promise<boolean> {
  const name = attempt.players?.names[0];
  if (name === undefined) return true;
  const result = resultOf(lesson, attempt);
  const isKept = !result || (await keepResult(vault, result));
  const key = pausedKey(lesson, name);
  if (!attempt.isFinished) return (await vault.update(key, ATTEMPT_FORMAT, () => attempt)).isSaved && isKept;
  await vault.remove(key);
  return isKept;
}

/** The attempt that this pupil left unfinished, unless the device has seen it go further since. */
export async function findPaused(vault: Vault, lesson: Lesson, name: string): Promise<Attempt | undefined> {
  const readable = vault.tolerant();
  const paused = await readable.load(pausedKey(lesson, name), ATTEMPT_FORMAT);
  if (paused?.players?.names[0]?.toLowerCase() !== name.toLowerCase()) return undefined;
  const kept = (await loadOutbox(readable)).find(({ result }) => result.id === paused.id);
  const result = resultOf(lesson, paused);
  const isStale = kept && (!result || supersedes(kept.result, result) || kept.result.left.length === 0);
  return isStale ? undefined : paused;
}
