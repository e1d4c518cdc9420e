import fc from "fast-check";
import { expect, test } from "vitest";
import { entries, guessAll, opened, services } from "../../../tests/doubles.js";
import { moodleApi } from "../../../tests/moodle.js";
import { DEFAULT_LESSON_OPTIONS } from "../../core/lesson.js";
import { lessonMode } from "../../modes/lesson.js";
import { Platform } from "./platform.js";
import { Tracker } from "./tracker.js";

const lessonOf = (words, help = {}) => ({
  title: "Semaine",
  language: "fr",
  entries: entries(...words),
  options: { ...DEFAULT_LESSON_OPTIONS, help: { ...DEFAULT_LESSON_OPTIONS.help, ...help } },
});
const WORDS = ["cœur", "pomme de terre", "été"];
const LESSON = lessonOf(WORDS);

const settled = () => new Promise((resolve) => setImmediate(resolve));
const markOf = (server) => [server["cmi.core.lesson_status"], server["cmi.core.score.raw"]];
const interactions = (server, field) => WORDS.map((_, index) => server[`cmi.interactions.${index}.${field}`]);

let sittings = 0;

async function sit(
  server,
  { lesson = LESSON, mode, network = {}, api = moodleApi(server, { mode, network }) } = {},
) {
  const clock = { now: 0 };
  const surroundings = {
    platform: new Platform(api),
    probe: async () => !network.isDown?.(),
    now: () => new Date(clock.now),
    onChange: () => undefined,
  };
  const tracker = await Tracker.open(surroundings, lesson, `sitting${sittings++}`);
  const session = await opened({ ...lessonMode(lesson), resume: async () => tracker.resumed }, services(), {
    onChange: (attempt) => tracker.follow(attempt),
  });
  /** Ends a word for each answer. With no answer, gives it up. */
  async function play(...answers) {
    for (const answer of answers) {
      await session.next();
      await (answer ? session.guess(answer) : session.resign());
      await settled();
    }
  }
  await settled();
  return { tracker, session, clock, play };
}

test("a reload in mid-word gives nothing back, a replay changes no mark, and time adds up", async () => {
  const server = {};
  const first = await sit(server);
  expect(markOf(server)).toEqual(["incomplete", undefined]);
  await first.play("coeur");
  await first.session.next();
  await guessAll(first.session, "ez");
  // The new page is fetched before the old one is told that it is going.
  const { session, tracker, play, clock } = await sit(server);
  expect({ ...session.view, id: "" }).toEqual({ ...first.session.view, id: "" });
  await play("", "ete");
  expect([markOf(server), tracker.recording, tracker.finalScore]).toEqual([
    ["completed", "66"],
    "recorded",
    66,
  ]);
  expect(interactions(server, "id")).toEqual(["1-coeur", "2-pomme-de-terre", "3-ete"]);
  expect(interactions(server, "result")).toEqual(["correct", "wrong", "correct"]);
  expect(interactions(server, "student_response")).toEqual(["cœur", "____E _E _E__E", "été"]);
  const marked = { ...server };
  await session.restart();
  await play(...WORDS);
  clock.now = 3_725_000;
  tracker.finish();
  expect(server).toEqual({ ...marked, "cmi.core.total_time": "3725" });
});

test("where words are written first, the mark is the share known, the response is the try, and a try stays", async () => {
  const [server, lesson] = [{}, lessonOf(WORDS, { write: true })];
  const first = await sit(server, { lesson });
  await first.play("coeur", "pome; de tère");
  const { session, play } = await sit(server, { lesson });
  expect(session.view).toMatchObject({ mustWrite: false, written: "pome; de tère", misses: 1 });
  await play("pomme de terre", "");
  expect(markOf(server)).toEqual(["completed", "33"]);
  expect(interactions(server, "student_response")).toEqual(["coeur", "pome; de tère", ""]);
  expect(interactions(server, "result")).toEqual(["correct", "wrong", "wrong"]);
});

test("whatever fails and whenever, the mark is claimed only when the server has it, and gets there", async () => {
  const expected = {};
  await (await sit(expected)).play("coeur", "pomme de terre", "");
  const weather = fc.constantFrom("fine", "down", "refusing", "flaky");
  const moments = fc.array(weather, { minLength: 6, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(moments, fc.infiniteStream(fc.boolean()), async (skies, coin) => {
      const server = {};
      let sky = skies[0];
      const refuses = () => sky === "refusing" || (sky === "flaky" && coin.next().value);
      const { tracker, play } = await sit(server, { network: { isDown: () => sky === "down", refuses } });
      for (const [index, answer] of ["coeur", "pomme de terre", ""].entries()) {
        sky = skies[index + 1];
        await play(answer);
      }
      for (sky of [...skies.slice(4), "fine"]) {
        if (tracker.recording === "recorded") expect(server).toEqual({ ...expected, ...exitOf(server) });
        else await tracker.send();
      }
      expect([tracker.recording, server]).toEqual(["recorded", { ...expected, ...exitOf(server) }]);
    }),
    { numRuns: 200 },
  );
});

/** Every other value of this element asks something of the platform, so a lost one is left lost. */
function exitOf(server) {
  return { "cmi.core.exit": server["cmi.core.exit"] };
}

test.each(["normal", "review"])(
  "a mark that never arrived is sent at the next opening, in %s mode",
  async (mode) => {
    const server = {};
    await (await sit(server)).play(...WORDS);
    server["cmi.core.score.raw"] = "33";
    const { tracker } = await sit(server, { mode });
    expect([markOf(server), tracker.recording]).toEqual([["completed", "100"], "recorded"]);
  },
);

test.each([
  ["browse", [], "unmarked"],
  ["browse", [""], "unmarked"],
  ["review", [""], "unmarked"],
  ["review", ["", "", ""], "recorded"],
])("a %s sitting after %j changes nothing", async (mode, played, recording) => {
  const server = {};
  if (played.length > 0) await (await sit(server)).play(...played);
  const before = { ...server };
  const { session, tracker, play } = await sit(server, { mode });
  await play(...WORDS);
  await session.restart();
  await play(...WORDS);
  tracker.finish();
  expect([server, tracker.recording]).toEqual([before, recording]);
});

test.each([
  ["corrected", ["cœur", "pommes de terre", "été"]],
  ["added", ["loup", ...WORDS]],
  ["removed", WORDS.slice(1)],
])("with a word %s, a finished mark stays, and an unfinished attempt goes on", async (_, words) => {
  const [finished, begun, lesson] = [{}, {}, lessonOf(words)];
  await (await sit(finished)).play("coeur", "pomme de terre", "");
  const before = { ...finished };
  const again = await sit(finished, { lesson });
  expect([finished, again.tracker.finalScore, again.session.standing.isOver]).toEqual([before, 66, true]);

  await (await sit(begun)).play("coeur", "pomme de terre", "z");
  const { session } = await sit(begun, { lesson });
  expect([session.view.misses, session.view.total]).toEqual([1, 3]);
  expect(session.standing.progress.marks.map(({ word }) => word)).toEqual(
    WORDS.slice(0, 2).filter((word) => words.includes(word)),
  );
});

test("other words in the same activity are another lesson", async () => {
  const server = {};
  await (await sit(server)).play(...WORDS);
  const { play } = await sit(server, { lesson: lessonOf(["or", "as", "os"]) });
  expect(markOf(server)).toEqual(["incomplete", "0"]);
  await play("or");
  expect(markOf(server)).toEqual(["incomplete", "33"]);
});

test.each([
  ["LMSInitialize", "false", "unavailable"],
  ["LMSGetLastError", "101", "unavailable"],
  ["LMSSetValue", "false", "failed"],
  ["LMSCommit", "false", "failed"],
])("a platform whose %s answers %s is noticed, and the game goes on", async (call, answer, recording) => {
  const server = {};
  const { session, tracker, play } = await sit(server, {
    api: { ...moodleApi(server), [call]: () => answer },
  });
  await play("coeur");
  expect([session.view.status, tracker.recording, server]).toEqual(["won", recording, {}]);
});

test("a platform that keeps no interactions still records the mark", async () => {
  const server = {};
  const api = moodleApi(server);
  const LMSSetValue = (element, value) =>
    !element.includes("interactions") && api.LMSSetValue(element, value);
  const { tracker, play } = await sit(server, { api: { ...api, LMSSetValue } });
  await play(...WORDS);
  expect([markOf(server), tracker.recording]).toEqual([["completed", "100"], "recorded"]);
});

test("a later release's bookmark is not written over", async () => {
  const server = { "cmi.suspend_data": "3.abc" };
  const { tracker, play } = await sit(server);
  await play("coeur");
  expect([server, tracker.recording]).toEqual([{ "cmi.suspend_data": "3.abc" }, "unavailable"]);
});
