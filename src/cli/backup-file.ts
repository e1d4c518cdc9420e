import type { Language } from "../core/language.js";
import { importBackup, makeBackup } from "../storage/backup.js";
import { Vault } from "../storage/vault.js";
import { BACKUP_TEXT } from "../text/backup.js";
import { GAME_TEXT } from "../text/game.js";
import { dataFolder, fileStore } from "./file-store.js";
import { warn } from "./output.js";
import { UsageError } from "./usage-error.js";
import { writeOutput } from "./user-files.js";

/** Writes a backup only if it is whole, and over nothing but an earlier one that it includes. */
export async function writeBackup(path: string, language: Language): Promise<void> {
  await writeOutput(path, await wholeBackup(language), async (present) => {
    const trial = await importBackup(readOnlyVault(), present);
    if (trial.ok) return true;
    // An import that has something to save has found something that only this file holds.
    if (trial.problem === "cannot-save")
      throw new UsageError((text) => text.inFile(path, text.backupHoldsMore));
    if (trial.problem === "newer") throw new UsageError((text) => text.inFile(path, text.backupIsNewer));
    return false;
  });
}

async function wholeBackup(language: Language): Promise<string> {
  // No release can read damaged data, so a backup without it is as whole as can be.
  const vault = new Vault(fileStore(dataFolder()), (notice) => {
    if (notice === "damaged") warn(GAME_TEXT[language].notice.damaged);
  });
  const backup = await makeBackup(vault);
  if (backup.ok) return backup.value;
  throw new UsageError((text) => {
    const causes = { ...BACKUP_TEXT[language].exportProblem, unreadable: text.dataUnreadable };
    return text.inFile(dataFolder(), causes[backup.problem]);
  });
}

function readOnlyVault(): Vault {
  const refuse = (): Promise<never> => Promise.reject(new Error("read-only"));
  const store = {
    ...fileStore(dataFolder()),
    update: refuse,
    append: refuse,
    rename: refuse,
    remove: refuse,
  };
  return new Vault(store, () => undefined);
}
