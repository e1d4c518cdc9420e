import { expect, test } from "vitest";
import { toLesson } from "../src/classroom/assignment.js";
import { planOf } from "../src/classroom/hand-out.js";
import { tableOf } from "../src/classroom/table.js";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP } from "../src/core/lesson.js";
import { seededDice } from "../src/core/random.js";
import { lessonMode, resultOf } from "../src/modes/lesson.js";
import { pupilScreen } from "../src/modes/lesson-screen.js";
import { keepResult, takeTurn } from "../src/modes/lesson-turns.js";
import { Session } from "../src/session/session.js";
import { makeFragment, parseLink } from "../src/share/link.js";
import { findResults, makeResultFragment, makeRun, readCode } from "../src/share/results/link.js";
import { loadOutbox, markGiven } from "../src/storage/outbox.js";
import { fileResults, loadAllFiled } from "../src/storage/register.js";
import { addList, changeList, handOut, loadList } from "../src/storage/saved-lists.js";
import { memoryVault, otherVault, services } from "./doubles.js";

// A teacher edits and hands out, pupils play and hand in old and new links in any order, and storage fails at
// random. The model is only a diary of what each child did, which the teacher's tables must then tell.

const CHILDREN = ["Léa", "Louis E.", "Louise"];
const WEEKS = [
  "poule roue four mouche loup ours",
  "bateau rideau cadeau chapeau agneau seau",
  "lapin sapin matin jardin moulin raisin",
].map((words) => words.split(" "));
const weekOf = (spelling) => WEEKS.findIndex((words) => words.some((word) => spelling.startsWith(word)));
const STEPS = 120;

/** A browser whose storage, while it is ailing, refuses one call in three. A reload forgets what was not saved. */
function newDevice(roll) {
  const memory = memoryVault();
  const device = { isAiling: false };
  const flaky = ([name, call]) => [
    name,
    (...inputs) =>
      device.isAiling && roll(3) === 0 ? Promise.reject(new Error("refused")) : call(...inputs),
  ];
  const store = Object.fromEntries(Object.entries(memory.store).map(flaky));
  device.reload = () => Object.assign(device, { vault: otherVault({ store }) });
  device.saved = () => otherVault(memory);
  return device.reload();
}

class School {
  links = [];
  messages = [];
  /** For each attempt: who sat there, every mark that they earned, and how many are known to be saved. */
  diary = new Map();
  filed = new Map();
  week = 0;
  resumed = 0;

  constructor(seed) {
    this.roll = seededDice(seed);
    this.teacher = newDevice(this.roll);
    this.tablets = [newDevice(this.roll), newDevice(this.roll)];
  }

  pick(choices) {
    return choices[this.roll(choices.length)];
  }

  async edit() {
    const [place, choice] = [this.roll(3), this.roll(6)];
    const preset = this.pick(Object.values(PRESET_HELP));
    const respell = (entry) => ({ ...entry, id: entry.id ?? entry.word, word: `${entry.word}s` });
    const atPlace =
      (change) =>
      ({ entries }) => ({ entries: entries.map((entry, at) => (at === place ? change(entry) : entry)) });
    const change = this.pick([
      atPlace(respell),
      atPlace(({ word }) => ({ word: WEEKS[weekOf(word)][choice] })),
      atPlace((entry) => ({ ...entry, unticked: !entry.unticked })),
      ({ options }) => ({ options: { ...options, help: preset, shuffled: !options.shuffled } }),
    ]);
    await changeList(this.teacher.vault, "list", (list) => ({ ...list, ...change(list) }));
  }

  async nextWeek() {
    this.week = (this.week + 1) % WEEKS.length;
    const entries = WEEKS[this.week].slice(0, 4).map((word) => ({ word }));
    await changeList(this.teacher.vault, "list", (list) => ({ ...list, entries }));
  }

  async handOut() {
    const list = await loadList(this.teacher.vault.tolerant(), "list");
    if (!list) return;
    const { assignment, orCorrection } = planOf(list);
    const chosen = this.pick([assignment, orCorrection ?? assignment]);
    await handOut(this.teacher.vault, "list", chosen);
    this.links.push(makeFragment(toLesson(chosen)).value);
  }

  async play() {
    const { vault } = this.pick(this.tablets);
    const lesson = parseLink(this.pick([this.links.at(-1), this.pick(this.links)])).value;
    const child = this.pick(CHILDREN);
    const session = new Session(services(vault), lessonMode(lesson));
    await session.open();
    const turn = await takeTurn(vault, session, lesson, { name: child });
    if (turn?.isResumed) this.resumed++;
    const visit = turn && { attemptId: turn.attemptId, wants: "play" };
    const canPlay = () => pupilScreen(lesson, session.attempt, visit, true) === "play";
    for (let turns = 1 + this.roll(4); turns > 0; turns--) {
      await session.next();
      if (!canPlay() || session.view.status !== "playing") return;
      const { id, round } = session.attempt;
      const page = this.diary.get(id) ?? { child, earned: new Set(), saved: 0 };
      this.diary.set(id, page);
      expect(page.child).toBe(child);
      const isWon = this.roll(2) === 0;
      await (isWon ? session.guess(round.entry.word) : session.resign());
      page.earned.add(`${round.entry.word} ${isWon}`);
      const result = resultOf(lesson, session.attempt);
      if (!result || !canPlay()) return;
      if (await keepResult(vault, result)) page.saved = Math.max(page.saved, result.marks.length);
      if (this.roll(3) === 0) this.messages.push(makeResultFragment([result]).value);
    }
  }

  async readMessage() {
    if (this.messages.length === 0) return;
    await this.file(findResults(this.pick(this.messages)).map(({ value }) => value));
  }

  async collect(tablet = this.pick(this.tablets)) {
    const outbox = await loadOutbox(tablet.vault.tolerant());
    const waiting = outbox.flatMap(({ result, isGiven }) => (isGiven ? [] : result));
    const read = makeRun(waiting).value.flatMap((code) => readCode(code).value.results);
    if (await this.file(read)) await markGiven(tablet.vault, waiting);
  }

  async file(results) {
    return (await fileResults(this.teacher.vault, results)).isSaved;
  }

  ail() {
    this.pick([this.teacher, ...this.tablets]).isAiling = this.roll(2) === 0;
  }

  reload() {
    this.pick([this.teacher, ...this.tablets]).reload();
  }

  /** What the teacher's device has saved may only grow, and holds nothing but what each child did. */
  async check() {
    const filed = await loadAllFiled(this.teacher.saved());
    const now = new Map(filed.map(({ result }) => [result.id, result]));
    for (const [id, before] of this.filed) {
      if (before.left.length === 0) expect(now.get(id)).toEqual(before);
      else expect(now.get(id).marks.length).toBeGreaterThanOrEqual(before.marks.length);
    }
    this.filed = now;
    return filed;
  }

  async checkTables() {
    const filed = await this.check();
    for (const [id, { saved }] of this.diary)
      expect(this.filed.get(id)?.marks.length ?? 0).toBeGreaterThanOrEqual(saved);
    for (const assignmentId of new Set(filed.map(({ result }) => result.assignmentId))) {
      const { columns, pupils } = tableOf(filed.filter(({ result }) => result.assignmentId === assignmentId));
      for (const { name, lines } of pupils) {
        for (const line of lines) {
          const { child, earned } = this.diary.get(line.filed.result.id);
          const shown = line.marks.flatMap((mark, place) =>
            mark ? `${columns[place].name} ${mark.found}` : [],
          );
          expect([name, shown.filter((mark) => !earned.has(mark))]).toEqual([child, []]);
          expect(shown).toHaveLength(line.filed.result.marks.length);
        }
      }
      const weeks = columns.map(({ name }) => weekOf(name));
      expect(new Set(weeks).size).toBe(1);
    }
  }
}

const MOVES = "edit edit nextWeek handOut handOut play play play play readMessage collect ail reload".split(
  " ",
);

test.each(Array.from({ length: 12 }, (_, seed) => seed))(
  "no result changes, vanishes or goes to another child: seed %i",
  async (seed) => {
    const school = new School(`school-${seed}`);
    const options = { ...DEFAULT_LESSON_OPTIONS, asksResults: true };
    await addList(school.teacher.vault, { id: "list", title: "CP", language: "fr", entries: [], options });
    await school.nextWeek();
    await school.handOut();
    for (let step = 0; step < STEPS; step++) {
      await school[school.pick(MOVES)]();
      await school.check();
    }
    for (const device of [school.teacher, ...school.tablets])
      Object.assign(device, { isAiling: false }).reload();
    for (const tablet of school.tablets) await school.collect(tablet);
    await school.checkTables();
    expect(Math.min(school.resumed, school.filed.size)).toBeGreaterThan(0);
  },
);
