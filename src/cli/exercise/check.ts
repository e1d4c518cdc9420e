import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { type Check, type Form, isBlocking } from "../../exercise/check.js";
import { checkFunctions, functionColumns } from "../../exercise/functions.js";
import { explain } from "../../exercise/problem.js";
import type { Program } from "../../exercise/program.js";
import { checkGame, GAME_COLUMNS } from "../../exercise/referee.js";
import { classCsv, classTable, detailedReport, type Submission } from "../../exercise/report.js";
import { EXIT, print, printJson, warn } from "../output.js";
import { concerning } from "../usage-error.js";
import { bridgedGame, hasPython, tongueOf, withModule } from "./bridged.js";
import { commandGame } from "./command.js";
import { inScratchCopy } from "./scratch.js";
import { type Work, worksAt } from "./submissions.js";

/** No game starts after this long. A correct program in Python needs about a second. */
const GAMES_MS = 25_000;
const NO_SANDBOX =
  "Le programme tourne dans une copie de son dossier. Ce n'est pas un bac à sable : il a tous vos droits.";

export interface Request {
  readonly form: Form;
  readonly paths: readonly string[];
  readonly run?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

function referee(start: Program["start"]): Promise<Check[]> {
  const deadline = Date.now() + GAMES_MS;
  return checkGame({ start, hasTime: () => Date.now() < deadline });
}

function columnsOf(form: Form, file: string): readonly string[] {
  return form === 1 ? GAME_COLUMNS : functionColumns(form, tongueOf(file));
}

export async function checkWork(form: Form, { file, isEmpty }: Work): Promise<Check[]> {
  const unchecked = (status: Check["status"], message: string): Check[] =>
    columnsOf(form, file).map((name, at, all) => ({
      name,
      status,
      message,
      ...(form < 3 && at === all.length - 1 && { bonus: true }),
    }));
  if (isEmpty) return unchecked("missing", "Ce dossier ne contient aucun fichier .py, .js ou .ts.");
  if (tongueOf(file) === "python" && !hasPython())
    return unchecked("unknown", explain({ kind: "no-python" }));
  try {
    return await inScratchCopy(dirname(resolve(file)), async (scratch) =>
      form === 1
        ? referee(await bridgedGame(scratch, file))
        : withModule(scratch, file, (module) => checkFunctions(form, module)),
    );
  } catch (error) {
    // One student's file must not cost the teacher the whole table.
    return unchecked("unknown", `La vérification n'a pas pu se faire : ${error}`);
  }
}

async function checkAll(form: Form, works: readonly Work[]): Promise<Submission[]> {
  const submissions: Submission[] = [];
  const queue = works.entries();
  const worker = async (): Promise<void> => {
    for (const [at, work] of queue) {
      const isAmbiguous = works.some((other) => other !== work && other.student === work.student);
      submissions[at] = {
        file: work.file,
        student: isAmbiguous ? work.file : work.student,
        checks: await checkWork(form, work),
      };
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism() + 1, 8) }, worker));
  return submissions;
}

async function checkCommand(command: string): Promise<Submission> {
  const checks = await inScratchCopy(process.cwd(), (scratch) => referee(commandGame(scratch, command)));
  return { file: command, student: command, checks };
}

export async function check({ form, paths, run, csv, json }: Request): Promise<void> {
  // Dying of a signal would skip the handlers that end the students' programs.
  process.on("SIGTERM", () => process.exit(EXIT.terminated));
  process.on("SIGHUP", () => process.exit(EXIT.hungUp));
  const works: Work[] = [];
  for (const path of paths) works.push(...(await concerning(path, () => worksAt(path, form))));
  if (!json) warn(NO_SANDBOX);
  const submissions = run ? [await checkCommand(run)] : await checkAll(form, works);

  const columns = columnsOf(form, works[0]?.file ?? "");
  const lacksPython = works.some(({ file }) => tongueOf(file) === "python") && !hasPython();
  if (json) for (const { file, checks } of submissions) printJson({ file, checks });
  else if (submissions.length === 1) print(...submissions.map(detailedReport));
  else {
    print(
      classTable(columns, submissions),
      `Pour le détail d'une copie : pendu exercise ${form} --check FICHIER`,
      !csv && "Pour un tableur, avec les remarques : ajoutez --csv resultats.csv",
    );
  }
  if (lacksPython && (json || submissions.length > 1)) warn(explain({ kind: "no-python" }));
  if (csv) await concerning(csv, () => writeFileSync(csv, classCsv(columns, submissions)));
  // Work that could not even be run must not pass for correct.
  if (lacksPython) process.exitCode = EXIT.wrongCall;
  else if (submissions.some(({ checks }) => checks.some(isBlocking))) process.exitCode = EXIT.failure;
}
