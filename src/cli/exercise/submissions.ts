import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import type { Form } from "../../exercise/check.js";
import { nameKey, TASKS, TASKS_OF } from "../../exercise/tasks.js";
import { UsageError } from "../usage-error.js";
import { NOT_THEIR_WORK } from "./scratch.js";

const SCRIPT = /(?<!\.d)\.(py|[cm]?[jt]s)$/i;
const IMPORT =
  /^\s*(?:from|import)\s+([\p{L}\w]+)(?![^\n]*["'])|(?:from|import|require)\W{1,3}\.\/([^"'./]+)/gmu;
const DEEPEST = 3;

export interface Work {
  readonly student: string;
  /** A folder, when it holds no program. */
  readonly file: string;
  readonly isEmpty?: boolean;
}

/** A folder's programs and subfolders, less those that one of its programs imports. */
function contentsOf(folder: string): { programs: string[]; folders: string[] } {
  const paths = readdirSync(folder)
    .filter((name) => !NOT_THEIR_WORK.test(name))
    .sort(new Intl.Collator("fr", { numeric: true }).compare)
    .map((name) => join(folder, name));
  const statsOf = (path: string): ReturnType<typeof statSync> => statSync(path, { throwIfNoEntry: false });
  const scripts = paths.filter((path) => SCRIPT.test(path) && statsOf(path)?.isFile());
  const imported = scripts.flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(IMPORT)]
      .map(([, python, other]) => python ?? other)
      .filter((name) => name !== parse(path).name),
  );
  const isOwn = (path: string): boolean => !imported.includes(parse(path).name);
  const programs = scripts.filter(isOwn);
  return {
    programs: programs.length > 0 ? programs : scripts,
    folders: paths.filter((path) => statsOf(path)?.isDirectory() && isOwn(path)),
  };
}

function programsUnder(folder: string, depth: number): string[] {
  const { programs, folders } = contentsOf(folder);
  return programs.length > 0 || depth === 0
    ? programs
    : folders.flatMap((inner) => programsUnder(inner, depth - 1));
}

/** Among one student's programs, the one that looks most like this form of the exercise. */
function likeliest(programs: readonly string[], form: Form): string | undefined {
  const signs =
    form === 1 ? ["lettre", "while"] : TASKS_OF[form].map((id) => nameKey(TASKS[id].names.python));
  const merit = (path: string): number => {
    const text = nameKey(readFileSync(path, "utf8"));
    const name = basename(path);
    return (
      signs.filter((sign) => text.includes(sign)).length +
      Number(/pendu|main/i.test(name)) / 2 -
      10 * Number(/test/i.test(name))
    );
  };
  return programs.toSorted((first, second) => merit(second) - merit(first))[0];
}

/** A file is one student's work. In a folder, so is each program and each subfolder. */
export function worksAt(path: string, form: Form): Work[] {
  const ofFile = (file: string): Work => ({ student: parse(file).name, file });
  if (!statSync(path).isDirectory()) {
    if (SCRIPT.test(path) && statSync(path).isFile()) return [ofFile(path)];
    throw new UsageError(
      () => `${path} n'est pas un fichier .py, .js ou .ts. Pour un jeu dans un autre langage, voir --run.`,
    );
  }
  const { programs, folders } = contentsOf(path);
  const inFolders = folders.map((folder): Work => {
    const file = likeliest(programsUnder(folder, DEEPEST), form);
    return { student: basename(folder), file: file ?? folder, isEmpty: !file };
  });
  const filled = inFolders.filter(({ isEmpty }) => !isEmpty);
  if (programs.length + filled.length === 0)
    throw new UsageError(() => `${path} ne contient aucun fichier .py, .js ou .ts.`);
  // Among students' folders, one without a program is work not handed in. Beside programs, it only holds their data.
  return [...programs.map(ofFile), ...(filled.length > 0 ? inFolders : [])];
}
