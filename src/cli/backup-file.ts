import type { Language } from "../core/language.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { Vault } from "../storage/vault.js";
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
  let gap: "dataUnreadable" | "dataIsNewer" | undefined;
  const vault = new Vault(fileStore(dataFolder()), (notice) => {
    // No release can read damaged data, so a backup without it is as whole as can be.
    if (notice === "damaged") warn(GAME_TEXT[language].notice.damaged);
    else gap = notice === "newer" ? "dataIsNewer" : "dataUnreadable";
  });
  const backup = await exportBackup(vault);
  const cause = gap;
  if (cause) throw new UsageError((text) => text.inFile(dataFolder(), text[cause]));
  return backup;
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
