// Stands in for Windows, where a rename fails while an antivirus reads the file. RENAME_FAILURES says how often.
import fs from "node:fs";

const { renameSync } = fs;
let failures = Number(process.env.RENAME_FAILURES);
fs.renameSync = (path, newPath) => {
  if (failures-- > 0) throw Object.assign(new Error("busy"), { code: "EPERM" });
  renameSync(path, newPath);
};
