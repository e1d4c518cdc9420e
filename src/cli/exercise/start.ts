import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Form, Tongue } from "../../exercise/check.js";
import { starterFiles } from "../../exercise/starter.js";
import { print } from "../output.js";
import { concerning, UsageError } from "../usage-error.js";

/** Writes both files or neither, so that a statement never sits beside the program of another form. */
export async function start(form: Form, folder: string, tongue: Tongue): Promise<void> {
  const files = starterFiles(form, tongue).map(({ name, text }) => ({ path: join(folder, name), text }));
  await concerning(folder, () => {
    mkdirSync(folder, { recursive: true });
    const taken = files.findLast(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken) {
      throw new UsageError(
        () => `${taken.path} existe déjà : rien n'a été écrit. Choisissez un autre dossier.`,
      );
    }
    for (const { path, text } of files) writeFileSync(path, text, { flag: "wx" });
  });
  const [statement, program = ""] = files.map(({ path }) => path);
  print(
    `1. Lisez l'énoncé :   ${statement}`,
    `2. Complétez :        ${program}`,
    `3. Faites vérifier :  pendu exercise ${form} --check ${/\s/.test(program) ? `"${program}"` : program}`,
  );
}
