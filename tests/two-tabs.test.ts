import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP } from "../src/core/lesson.js";
import { listMode } from "../src/modes/classic.js";
import { dailyMode } from "../src/modes/daily.js";
import { duelMode } from "../src/modes/duel.js";
import { godMode } from "../src/modes/god.js";
import { lessonMode } from "../src/modes/lesson.js";
import { teamsMode } from "../src/modes/teams.js";
import { Session } from "../src/session/session.js";
import { entries, memoryVault, otherVault, services } from "./doubles.js";

// Two tabs play over one store. The model knows only what players have seen on either screen.

const HOUR = 3_600_000;
const RULES = { lives: 2, accents: "fold" };
const WORDS = entries("or", "os", "sot");
const GOD_WORDS = ["or", "os", "sot", "rot"];
const LESSON = {
  title: "",
  language: "fr",
  entries: WORDS,
  options: { ...DEFAULT_LESSON_OPTIONS, ...RULES },
};
const schedule = async () => "\n2027-01-01\tor\n2027-01-02\tos\n2027-01-03\tsot";

const MODES = {
  classic: () => listMode(WORDS, "fr", RULES),
  daily: (lent) => dailyMode(schedule, "fr", lent),
  lesson: () => lessonMode(LESSON),
  dictation: () => lessonMode({ ...LESSON, options: { ...LESSON.options, help: PRESET_HELP.dictation } }),
  teams: () => teamsMode(LESSON),
  god: (lent) => godMode(schedule, lent.think, { language: "fr" }, RULES, GOD_WORDS),
  duel: () => duelMode("fr", RULES, { word: "sot" }),
};

const move = fc.record({
  tab: fc.constantFrom(0, 1),
  action: fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(..."orstz") },
    { weight: 5, arbitrary: fc.constantFrom("next", "next", "resign", "askClue", "refresh", "reload") },
  ),
});
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ moves: fc.tuple(move) }) },
  {
    weight: 3,
    arbitrary: fc.record({
      moves: fc.uniqueArray(move, { selector: ({ tab }) => tab, minLength: 2, maxLength: 2 }),
    }),
  },
  { weight: 1, arbitrary: fc.record({ hours: fc.constantFrom(7, 24, -24) }) },
);

const guessesOf = (view) => [view.written ?? [], view.turns.map(({ guess }) => guess)].flat().join(" ");

class Model {
  /** The furthest that each round has been seen to go. */
  rounds = new Map();

  observe(view) {
    if (!view) return;
    const before = this.rounds.get(view.id);
    const now = { guesses: guessesOf(view), status: view.status };
    if (before && before.status !== "playing") expect(now, "a finished round changed").toEqual(before);
    if (before) expect(now.guesses.startsWith(before.guesses), "a round was rewound").toBe(true);
    this.rounds.set(view.id, now);
    const started = [...this.rounds].filter(([, round]) => round.status === "playing" && round.guesses);
    expect(
      started.filter(([id]) => id !== view.id),
      "a started round was lost",
    ).toEqual([]);
  }

  get finished() {
    return [...this.rounds]
      .filter(([, { status }]) => status !== "playing")
      .map(([id, { guesses, status }]) => ({ id, guesses, won: status === "won" }));
  }
}

async function run(makeMode, steps) {
  const device = memoryVault();
  const clock = { now: Date.UTC(2027, 0, 2, 12) };
  const model = new Model();

  async function load() {
    const lent = services(otherVault(device), clock);
    let isOpen = false;
    const session = new Session(lent, makeMode(lent), {
      onChange: () => isOpen && model.observe(session.view),
    });
    await session.open();
    // A page hears of what another tab saved while it was loading.
    await session.refresh();
    isOpen = true;
    return session;
  }

  const tabs = [await load(), await load()];

  async function act({ tab, action }) {
    if (action === "reload") tabs[tab] = await load();
    else if (action.length > 1) await tabs[tab][action]();
    else return { outcome: await tabs[tab].guess(action), id: tabs[tab].view?.id };
  }

  for (const { moves = [], hours = 0 } of steps) {
    clock.now += hours * HOUR;
    const played = await Promise.all(moves.map(act));
    for (const { outcome, id } of played.filter(Boolean)) {
      if (["hit", "miss"].includes(outcome.result))
        expect(model.rounds.get(id).guesses, "a guess was lost").toContain(outcome.guess);
    }
  }

  const lines = (device.files.get("history.jsonl") ?? "").split("\n").filter(Boolean);
  const byId = (first, second) => first.id.localeCompare(second.id);
  const recorded = lines
    .map((line) => JSON.parse(line))
    .map(({ id, written, guesses, won }) => ({
      id,
      guesses: [written, guesses].filter(Boolean).join(" "),
      won,
    }));
  expect(recorded.sort(byId)).toEqual(tabs[0].mode.isOffRecord ? [] : model.finished.sort(byId));
  return model.finished.length;
}

test.each(Object.keys(MODES))("in two tabs, no %s round is doubled, lost or rewound", async (name) => {
  let games = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60 }), async (steps) => {
      games += await run(MODES[name], steps);
    }),
    { numRuns: 150 },
  );
  expect(games).toBeGreaterThan(150);
});
