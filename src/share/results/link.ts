import { fail, ok, type Result } from "../../core/result.js";
import { wordOfItem } from "../../modes/lesson.js";
import { upgrade } from "../../storage/format.js";
import { REPORT_FORMAT, type Report } from "../../storage/reports.js";
import { REPORT_PREFIX } from "../address.js";
import { type EnvelopeProblem, seal, unseal } from "../envelope.js";
import { readGrade, writeGrade } from "../grade.js";

export type ReadReport = Result<Report, EnvelopeProblem>;

/** The fragment, with its `#`, that carries a report. Anyone can write one: it proves nothing. */
export function makeReportFragment({
  id,
  lessonId,
  at,
  pupil,
  title,
  marks,
}: Report): Result<string, "too-large"> {
  const header = [id, lessonId, at.toString(36), pupil, title];
  const sealed = seal(REPORT_FORMAT.version, [header, marks.map(({ item }) => item), marks.map(writeGrade)]);
  return sealed.ok ? ok(REPORT_PREFIX + sealed.value) : sealed;
}

function readReport(sealed: string): ReadReport {
  const opened = unseal(sealed, REPORT_FORMAT.version);
  if (!opened.ok) return opened;
  const { version, rows } = opened.value;
  const [[id, lessonId, time = "", pupil, title = ""] = [], items = [], grades = []] = rows;
  if (items.length !== grades.length || new Set(items).size < items.length) return fail("damaged");
  const marks = items.map((item, index) => ({
    item,
    word: wordOfItem(item),
    ...readGrade(grades[index] as string),
  }));
  return upgrade(REPORT_FORMAT, version, {
    id,
    lessonId,
    title,
    pupil,
    at: Number.parseInt(time, 36),
    marks,
  });
}

/** The prefix, also as a saved e-mail (`=3D`) or a mail server's link checker (`%23`) rewrites it. Unfolding may take its `=`. */
const PREFIX = /(?:#|%23)result(?:=3D|%3D|=|(?=\d+\.))/i;
/** Where mail has folded a long line, and perhaps quoted it. A saved e-mail marks the fold with `=`. */
const FOLD = /=?\r?\n[ \t>]*/g;
const SEALED = /^\d+\.[\w-]+\.[0-9a-f]{8}/;

const MAX_REPORTS = 2000;

function unfolded(text: string): string {
  return text.replace(FOLD, "");
}

export function mentionsReport(text: string): boolean {
  return PREFIX.test(unfolded(text));
}

/**
 * Every result in a text, such as a thread of messages, each once. The checksum vouches for a link that
 * was rejoined. Nothing when there are more than a school could have sent.
 */
export function findReports(text: string): ReadReport[] | undefined {
  const whole = new Set<string>();
  const cut = new Set<string>();
  for (const rest of unfolded(text).split(PREFIX).slice(1)) {
    const sealed = SEALED.exec(rest)?.[0];
    if (sealed) whole.add(sealed);
    else cut.add((/^\w*(\.[\w-]+){0,2}/.exec(rest) as RegExpExecArray)[0]);
  }
  if (whole.size + cut.size > MAX_REPORTS) return undefined;
  // A messaging app may show the start of a link beside the link itself.
  const everyWhole = [...whole].join(" ");
  const lost = [...cut].filter((start) => start === "" || !everyWhole.includes(start));
  return [...whole, ...lost].map(readReport);
}
