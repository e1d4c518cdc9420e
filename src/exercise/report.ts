import { writeRows } from "../lists/export.js";
import { type Check, type CheckStatus, counted, isBlocking } from "./check.js";

export interface Submission {
  readonly file: string;
  /** The name of the student's file or folder. */
  readonly student: string;
  readonly checks: readonly Check[];
}

const MARKS: Record<CheckStatus, string> = { passed: "✓", failed: "✗", missing: "–", unknown: "?" };
const WORDS: Record<CheckStatus, string> = {
  passed: "réussi",
  failed: "à corriger",
  missing: "à écrire",
  unknown: "non vérifié",
};
const STATUSES = Object.keys(WORDS) as CheckStatus[];

/** What a student's program printed must not command the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{C}\n]/gu, " ");

function score(checks: readonly Check[]): [passed: number, total: number] {
  const required = checks.filter(({ bonus }) => !bonus);
  return [required.filter(({ status }) => status === "passed").length, required.length];
}

function conclusion(checks: readonly Check[]): string {
  const countOf = (status: CheckStatus): number =>
    checks.filter((check) => !check.bonus && check.status === status).length;
  const [passed, total] = score(checks);
  if (passed === total) return "Tout est juste. Bravo !";
  const rest = (["failed", "missing"] as const)
    .filter(countOf)
    .map((status) => `${countOf(status)} ${WORDS[status]}`);
  const unknown = countOf("unknown") > 0 ? [`${countOf("unknown")} sans conclusion`] : [];
  return `${[`${counted(passed, "point")} sur ${total}`, ...rest, ...unknown].join(", ")}.`;
}

/** For a student: each check with its explanation. Neighbours with nothing of their own to say share a line. */
export function detailedReport({ file, checks }: Submission): string {
  const width = Math.max(...checks.map(({ name, bonus }) => name.length + (bonus ? " (bonus)".length : 0)));
  const lines = checks.map(({ name, status, message, bonus }, at) => {
    const isRepeated = status === "unknown" && checks[at - 1]?.message === message;
    const text = isRepeated ? "" : message.replaceAll("\n", `\n${" ".repeat(width + 6)}`);
    return `  ${MARKS[status]} ${`${name}${bonus ? " (bonus)" : ""}`.padEnd(width)}  ${text}`.trimEnd();
  });
  return harmless([file, ...lines, "", conclusion(checks)].join("\n"));
}

/** For a teacher: students by checks. The columns are numbered so that the table fits any terminal. */
export function classTable(columns: readonly string[], submissions: readonly Submission[]): string {
  const width = Math.max("Réussites".length, ...submissions.map(({ student }) => student.length));
  const row = (name: string, cells: readonly (string | number)[], end: string = ""): string =>
    `${name.padEnd(width)}${cells.map((cell) => String(cell).padStart(4)).join("")}   ${end}`.trimEnd();
  const passes = columns.map(
    (_, at) => submissions.filter(({ checks }) => checks[at]?.status === "passed").length,
  );
  const faultless = submissions.filter(({ checks }) => !checks.some(isBlocking)).length;
  return harmless(
    [
      row(
        "Élève",
        columns.map((_, at) => at + 1),
        "Points",
      ),
      ...submissions.map(({ student, checks }) =>
        row(
          student,
          checks.map(({ status }) => MARKS[status]),
          score(checks).join("/"),
        ),
      ),
      row("Réussites", passes),
      "",
      ...columns.map(
        (name, at) =>
          `${String(at + 1).padStart(2)}  ${name}${submissions.some(({ checks }) => checks[at]?.bonus) ? " (bonus)" : ""}`,
      ),
      "",
      STATUSES.map((status) => `${MARKS[status]} ${WORDS[status]}`).join("   "),
      `${counted(faultless, "copie")} sur ${submissions.length} sans faute relevée.`,
    ].join("\n"),
  );
}

export function classCsv(columns: readonly string[], submissions: readonly Submission[]): string {
  const rows = submissions.map(({ student, file, checks }) => {
    const remarks = checks.filter(({ status, bonus }) => status !== "passed" && !bonus);
    const summary = remarks.map(
      ({ name, message }) => `${name} : ${message.split("\n").slice(0, 2).join(" ")}`,
    );
    return [
      student,
      ...checks.map(({ status }) => WORDS[status]),
      ...score(checks).map(String),
      file,
      summary.join(" | "),
    ];
  });
  const cells = rows.map((row) => row.map((cell) => harmless(cell).replaceAll("\n", " ")));
  return writeRows([["Élève", ...columns, "Points", "Sur", "Fichier", "Remarques"], ...cells]);
}
