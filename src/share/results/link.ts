import { digest } from "../../classroom/assignment.js";
import type { Mark, PupilResult, ResultWord } from "../../classroom/result.js";
import { fail, ok, type Result } from "../../core/result.js";
import { type Unchecked, upgrade } from "../../storage/format.js";
import { RESULT_FORMAT } from "../../storage/result-format.js";
import { type EnvelopeProblem, type Fields, seal, unseal } from "../envelope.js";
import { readGrade, writeGrade } from "../grade.js";
import { readRules, rulesRow } from "../link.js";

/** Pupils' results in a link: see docs/formats.md. Anyone can write one, so it proves nothing. */

export type ReadResult = Result<PupilResult, EnvelopeProblem>;

/** Code `place` of the `total` that a tablet shows one after another. */
export interface Run {
  readonly id: string;
  readonly place: number;
  readonly total: number;
}

export interface Code {
  readonly results: readonly PupilResult[];
  readonly run?: Run;
}

const ROWS_PER_RESULT = 7;
/** In place of a try that is spelled exactly like its word. */
const SAME = "=";

/** Beyond this, a tablet's screen is too small for another device's camera. */
const MAX_CODE_LENGTH = 780;

function rowsOf(result: PupilResult): Fields[] {
  const {
    id,
    assignmentId,
    assignmentVersion = "",
    at,
    name,
    title,
    language,
    options,
    marks,
    left,
  } = result;
  const words = [...marks, ...left];
  const writtenCell = ({ word, written = "" }: Mark): string => (written === word ? SAME : written);
  return [
    [id, assignmentId, at.toString(36), name, title, String(assignmentVersion)],
    language && options ? rulesRow(language, options) : [],
    words.map(({ word }) => word),
    words.map(({ article = "" }) => article),
    words.map(({ item, word }) => (item === word ? "" : item)),
    marks.map(writeGrade),
    marks.map(writtenCell),
  ];
}

function readResult(rows: readonly Fields[]): Unchecked {
  const [header = [], rules = [], spellings = [], articles = [], items = [], grades = [], tries = []] = rows;
  const [id, assignmentId, time = "", name, title = "", version] = header;
  const words = spellings.map(
    (word, place): ResultWord => ({
      item: items[place] || word,
      word,
      article: articles[place] || undefined,
    }),
  );
  const marks = grades.map((code, place) => {
    const [word, grade, written = ""] = [words[place], readGrade(code), tries[place]];
    const tried = grade?.known !== undefined && { written: written === SAME ? word?.word : written };
    return { ...word, ...grade, ...tried };
  });
  return {
    ...(rules[0] && readRules(rules)),
    id,
    assignmentId,
    assignmentVersion: version ? Number(version) : undefined,
    title,
    name,
    at: Number.parseInt(time, 36),
    marks,
    left: words.slice(marks.length),
  };
}

/** Version 1 held one finished result, whose items were its words, numbered from their second coming. */
function readFirstVersion([header = [], items = [], grades = []]: readonly Fields[]): Unchecked {
  const [id, lessonId, time = "", pupil, title = ""] = header;
  const marks = items.map((item, place) => ({
    item,
    word: item.replace(/_\d+$/, ""),
    ...readGrade(grades[place] ?? ""),
  }));
  return { id, lessonId, title, pupil, at: Number.parseInt(time, 36), marks };
}

function open(sealed: string): Result<Code, EnvelopeProblem> {
  const opened = unseal(sealed, RESULT_FORMAT.version);
  if (!opened.ok) return opened;
  const { version, rows } = opened.value;
  const [[id, place, total] = [], ...rest] = rows;
  const starts = [...rest.keys()].filter((row) => row % ROWS_PER_RESULT === 0);
  const unchecked =
    version === 1
      ? [readFirstVersion(rows)]
      : starts.map((row) => readResult(rest.slice(row, row + ROWS_PER_RESULT)));
  const results = unchecked
    .map((data) => upgrade(RESULT_FORMAT, version, data))
    .flatMap((read) => (read.ok ? read.value : []));
  if (results.length === 0 || results.length < unchecked.length) return fail("damaged");
  const run = version > 1 && id ? { id, place: Number(place), total: Number(total) } : undefined;
  return ok({ results, run });
}

/** The fragment, with its `#`, that carries these results. */
export function makeResultFragment(results: readonly PupilResult[], run?: Run): Result<string, "too-large"> {
  const header = run ? [run.id, String(run.place), String(run.total)] : [];
  const sealed = seal(RESULT_FORMAT.version, [header, ...results.flatMap(rowsOf)]);
  return sealed.ok ? ok(`#result=${sealed.value}`) : sealed;
}

/** As few fragments as QR codes can carry, each readable alone. A result is never split, however long. */
export function makeRun(results: readonly PupilResult[]): Result<string[], "too-large"> {
  const batches: PupilResult[][] = [];
  for (const result of results) {
    const last = batches.at(-1);
    const grown = last && makeResultFragment([...last, result]);
    if (last && grown?.ok && grown.value.length <= MAX_CODE_LENGTH) last.push(result);
    else batches.push([result]);
  }
  const id = digest(results.map(({ id, marks }) => [id, marks.length]));
  const total = batches.length;
  const made = batches.map((batch, index) =>
    makeResultFragment(batch, total > 1 ? { id, place: index + 1, total } : undefined),
  );
  const fragments = made.flatMap((fragment) => (fragment.ok ? fragment.value : []));
  return fragments.length < total ? fail("too-large") : ok(fragments);
}

/** The prefix, also as a saved e-mail (`=3D`) or a mail server's link checker (`%23`) rewrites it. Unfolding may take its `=`. */
const PREFIX = /(?:#|%23)result(?:=3D|%3D|=|(?=\d+\.))/i;
/** Where mail has folded a long line, and perhaps quoted it. A saved e-mail marks the fold with `=`. */
const FOLD = /=?\r?\n[ \t>]*/g;
const SEALED = /^\d+\.[\w-]+\.[0-9a-f]{8}/;

const MAX_LINKS = 2000;

function unfolded(text: string): string {
  return text.replace(FOLD, "");
}

export function mentionsResult(text: string): boolean {
  return PREFIX.test(unfolded(text));
}

/** What one QR code holds. Nothing if it is not a result's. */
export function readCode(text: string): Result<Code, EnvelopeProblem> | undefined {
  const [, sealed] = text.split(PREFIX);
  return sealed === undefined ? undefined : open(sealed);
}

/**
 * Every result in a text, such as a thread of messages. A link counts once, and the checksum vouches for one that
 * was rejoined. Nothing when there are more than a school could have sent.
 */
export function findResults(text: string): ReadResult[] | undefined {
  const whole = new Set<string>();
  const cut = new Set<string>();
  for (const rest of unfolded(text).split(PREFIX).slice(1)) {
    const sealed = SEALED.exec(rest)?.[0];
    if (sealed) whole.add(sealed);
    else cut.add((/^\w*(\.[\w-]+){0,2}/.exec(rest) as RegExpExecArray)[0]);
  }
  if (whole.size + cut.size > MAX_LINKS) return undefined;
  // A messaging app may show the start of a link beside the link itself.
  const everyWhole = [...whole].join(" ");
  const lost = [...cut].filter((start) => start === "" || !everyWhole.includes(start));
  return [...whole, ...lost]
    .map(open)
    .flatMap((code): ReadResult[] => (code.ok ? code.value.results.map(ok) : [code]));
}
