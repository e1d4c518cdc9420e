import { MOTS } from "../course/fonctions.js";
import { type Case, casesOf, smallerCases } from "./cases.js";
import { type Check, plain, type Tongue } from "./check.js";
import { hintFor } from "./hints.js";
import { checkOf, explain, type Problem, statusOf } from "./problem.js";
import {
  callLiteral,
  expectedOf,
  nameKey,
  parameterNames,
  resultLiteral,
  TASKS,
  TASKS_OF,
  type TaskId,
  type Value,
} from "./tasks.js";

interface Defined {
  readonly name: string;
  readonly parameters: number;
  readonly isEmpty: boolean;
}

/** What running a file's top level gave. */
export interface Loaded {
  readonly functions: readonly Defined[];
  /** The names in the parts of the file that had to be left out, since they do not parse. */
  readonly unparsed: readonly string[];
  readonly problem?: Problem;
}

export interface Returned {
  readonly value?: unknown;
  /** The value as the student's language writes it. */
  readonly shown?: string;
  readonly printed?: boolean;
  readonly problem?: Problem;
}

export interface Module extends Loaded {
  readonly tongue: Tongue;
  call(name: string, args: Case): Promise<Returned>;
}

interface Failure {
  readonly args: Case;
  readonly reply: Returned;
}

const FILE = "fichier";
const ACCENTS = "accents";
const DRAWS = 200;

/** Where the statement has a string of letters, some students take a list. */
const LETTER_ARGUMENTS: Partial<Record<TaskId, readonly number[]>> = {
  mask: [1],
  validate: [1],
  found: [1],
  turn: [2, 3],
};

/** Cases where « e » may or may not stand for « é »: either answer is right. */
const ACCENTED: Partial<Record<TaskId, readonly Case[]>> = {
  occurs: [["é", "été"]],
  places: [
    ["é", "été"],
    ["e", "élève"],
  ],
  hide: [["élève"]],
};

function isRight(id: TaskId, args: Case, { value }: Returned): boolean {
  const sorted = (letters: unknown): unknown =>
    typeof letters === "string" || Array.isArray(letters) ? [...new Set(letters)].sort() : letters;
  const comparable = (result: unknown): string =>
    JSON.stringify(id === "turn" && Array.isArray(result) ? result.map(sorted) : result);
  const folded = args.map((item) => (typeof item === "string" ? plain(item) : item));
  return [args, folded].some((given) => comparable(expectedOf(id, given)) === comparable(value));
}

async function firstFailure(
  id: TaskId,
  cases: readonly Case[],
  call: (args: Case) => Promise<Returned>,
): Promise<Failure | undefined> {
  for (const args of cases) {
    const reply = await call(args);
    if (!isRight(id, args, reply)) return { args, reply };
  }
  return undefined;
}

async function shrink(
  id: TaskId,
  failure: Failure,
  call: (args: Case) => Promise<Returned>,
): Promise<Failure> {
  const kind = failure.reply.problem?.kind;
  // Each try of a case that never ends would cost the whole time limit.
  if (kind !== undefined && kind !== "crash") return failure;
  const smaller = await firstFailure(id, smallerCases(id, failure.args), call);
  return smaller ? shrink(id, smaller, call) : failure;
}

function stopped(module: Module, name: string, args: Case, problem: Problem): Check {
  if (problem.kind === "unwritten") return checkOf(name, problem);
  // The name may belong to a part of the file that could not run.
  const isKnockOn = module.problem && /NameError|ReferenceError/.test(problem.detail ?? "");
  const message = `${callLiteral(name, args, module.tongue)} ne donne pas de résultat.\n${explain(problem)}`;
  return { name, status: isKnockOn ? "unknown" : statusOf(problem), message };
}

async function checkChoice(module: Module, { name, parameters }: Defined): Promise<Check> {
  const args = parameters > 0 ? [MOTS.slice(0, 3)] : [];
  const call = callLiteral(name, args, module.tongue);
  const fail = (message: string): Check => ({ name, status: "failed", message: `${call} ${message}` });
  const drawn = new Set<unknown>();
  // Without a list of ours, two different words show all that can be shown.
  for (let draw = 0; draw < DRAWS && (parameters > 0 || drawn.size < 2); draw++) {
    const { value = null, shown, printed = false, problem } = await module.call(name, args);
    if (problem) return stopped(module, name, args, problem);
    if (typeof value !== "string") {
      const hint = hintFor({ id: "choose", args, expected: "", got: value, printed }, module.tongue);
      return fail(`renvoie ${shown} au lieu d'un mot.\n${hint}`);
    }
    if (!/^\p{L}.*$/u.test(value)) return fail(`renvoie ${shown}, qui n'est pas un mot seul.`);
    if (args[0]?.includes(plain(value)) === false)
      return fail(`renvoie ${shown}, qui n'est pas dans cette liste.`);
    drawn.add(plain(value));
  }
  if (drawn.size === 1) return fail(`renvoie ${DRAWS} fois de suite "${[...drawn]}" : où est le hasard ?`);
  const never = args[0]?.find((word) => !drawn.has(word));
  if (never) return fail(`ne renvoie jamais "${never}" en ${DRAWS} tirages.\nRegardez les bornes du tirage.`);
  return { name, status: "passed", message: "Les mots sont tirés au hasard." };
}

async function checkFunction(module: Module, id: TaskId, defined: Defined): Promise<Check> {
  const { name } = defined;
  const { tongue } = module;
  if (id === "choose") return checkChoice(module, defined);
  const call = (args: Case): Promise<Returned> => module.call(name, args);
  const callWithLists = (args: Case): Promise<Returned> =>
    call(args.map((item, at) => (LETTER_ARGUMENTS[id]?.includes(at) ? [...String(item)] : item)));
  const cases = [...casesOf(id), ...(ACCENTED[id] ?? [])];
  const failure = await firstFailure(id, cases, call);
  const isEndless = ["loop", "flood", "silence"].includes(failure?.reply.problem?.kind ?? "");
  // With strings, a function written for lists crashes or gives nonsense. The reverse would hide true faults.
  const wantsLists = /AttributeError|TypeError/.test(failure?.reply.problem?.detail ?? "") || id === "turn";
  if (!failure || (!isEndless && wantsLists && !(await firstFailure(id, cases, callWithLists)))) {
    return { name, status: "passed", message: `${cases.length} appels, tous justes.` };
  }

  const { args, reply } = await shrink(id, failure, call);
  if (reply.problem) return stopped(module, name, args, reply.problem);
  const expected = expectedOf(id, args) as Value;
  const hint = hintFor(
    { id, args, expected, got: reply.value ?? null, printed: reply.printed === true },
    tongue,
  );
  const parameters = parameterNames(id, tongue);
  const lines = [
    `${callLiteral(name, args, tongue)} renvoie ${reply.shown} au lieu de ${resultLiteral(id, expected, tongue)}.`,
    defined.parameters < parameters.length
      ? `L'énoncé lui donne ces paramètres : ${parameters.join(", ")}.`
      : hint,
  ];
  return { name, status: "failed", message: lines.filter(Boolean).join("\n") };
}

function checkFile({ problem }: Module): Check {
  if (problem && !["input", "exit", "unwritten"].includes(problem.kind)) return checkOf(FILE, problem);
  const message =
    problem?.kind === "input"
      ? "Le fichier lance une partie : elle a été interrompue pour vérifier les fonctions."
      : "Le fichier se charge sans erreur.";
  return { name: FILE, status: "passed", message };
}

function undefinedFunction({ unparsed, problem, tongue }: Module, id: TaskId): Check {
  const name = TASKS[id].names[tongue];
  const broken = unparsed.find((other) => nameKey(other) === nameKey(name));
  if (broken) return { name: broken, status: "failed", message: "Une erreur de syntaxe empêche de la lire." };
  if (problem && statusOf(problem) === "unknown") {
    return { name, status: "unknown", message: "Le fichier n'a pas pu être chargé." };
  }
  return { name, status: "missing", message: "Pas encore écrite, ou sous un autre nom." };
}

async function checkAccents(module: Module, mask: Check | undefined): Promise<Check> {
  const args = ["élève", "e"];
  const reply = mask?.status === "passed" ? await module.call(mask.name, args) : {};
  const isFolded = typeof reply.value === "string" && plain(reply.value) === "e_e_e";
  const message = isFolded
    ? "« e » révèle aussi « é » et « è »."
    : "« e » pourrait aussi révéler « é » et « è ».";
  return { name: ACCENTS, status: isFolded ? "passed" : "missing", message, bonus: true };
}

/** The names of a form's checks, in the order in which `checkFunctions` gives them. */
export function functionColumns(form: 2 | 3, tongue: Tongue): string[] {
  return [FILE, ...TASKS_OF[form].map((id) => TASKS[id].names[tongue]), ...(form === 2 ? [ACCENTS] : [])];
}

export async function checkFunctions(form: 2 | 3, module: Module): Promise<Check[]> {
  const checks = new Map<TaskId, Check>();
  for (const id of TASKS_OF[form]) {
    const usual = TASKS[id].names[module.tongue];
    const namesakes = module.functions.filter(({ name }) => nameKey(name) === nameKey(usual));
    const defined = namesakes.find(({ isEmpty }) => !isEmpty);
    const [stub] = namesakes;
    if (defined) checks.set(id, await checkFunction(module, id, defined));
    else if (stub) checks.set(id, { name: stub.name, status: "missing", message: "Pas encore écrite." });
    else checks.set(id, undefinedFunction(module, id));
  }
  const bonus = form === 2 ? [await checkAccents(module, checks.get("mask"))] : [];
  return [checkFile(module), ...checks.values(), ...bonus];
}
