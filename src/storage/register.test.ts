import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryVault, otherVault } from "../../tests/doubles.js";
import { classOf, filed, found, missed, result } from "../../tests/results.js";
import { addPupils, renamePupil } from "../classroom/class.js";
import { tableOf } from "../classroom/table.js";
import { changePupils, forgetAnswer, giveResults, removeClass, removePupil } from "./class-changes.js";
import { loadClasses, restoreClasses, sendToClass } from "./classes.js";
import { addToOutbox, loadOutbox } from "./outbox.js";
import {
  fileResults,
  holdsResults,
  loadAllFiled,
  loadFiled,
  loadSummaries,
  relabel,
  removeFiled,
  restoreFiled,
} from "./register.js";
import { addRoster, loadRosters } from "./tablet.js";

const fixture = (name) => readFileSync(`tests/fixtures/results/${name}.json`, "utf8");
const played = (name, rest) => result(name, [found("or")], rest);

/** Each line of a table, as its name and the names that its results bear. */
async function linesOf(vault, id = "a1") {
  const { pupils } = tableOf(await loadFiled(vault, id), undefined, (await loadClasses(vault))[0]);
  return pupils.map(({ name, lines }) => `${name}: ${lines.map(({ filed }) => filed.result.name)}`);
}

async function school(classes, ...results) {
  const device = memoryVault();
  await restoreClasses(device.vault, classes);
  await fileResults(device.vault, results);
  return device;
}

test("the last release's results open whole, are listed, and take new ones beside them", async () => {
  const { vault } = memoryVault({ "results-1x7kq2.json": fixture("v1-stored") });
  const [{ lessonId, pupil, ...same }] = JSON.parse(fixture("v1-stored")).reports;
  const old = { ...same, assignmentId: lessonId, name: pupil, left: [] };
  expect(await loadFiled(vault, lessonId)).toEqual(filed(old));
  expect(await loadSummaries(vault)).toEqual([{ id: lessonId, title: "Semaine 12", at: old.at, count: 1 }]);
  const tom = played("Tom", { assignmentId: lessonId });
  expect(await fileResults(vault, [old, tom])).toMatchObject({ added: [tom], repeated: [old] });
  expect(await loadAllFiled(vault)).toEqual(filed(old, tom));
});

test("today's results, classes and summaries open whole", async () => {
  const { vault } = memoryVault({
    "results-1x7kq2-9ab.json": fixture("v2-stored"),
    "classes.json": fixture("v1-classes"),
    "register.json": fixture("v1-register"),
  });
  expect(await loadAllFiled(vault)).toEqual(JSON.parse(fixture("v2-stored")).filed);
  expect(await loadClasses(vault)).toEqual(JSON.parse(fixture("v1-classes")).classes);
  expect(await loadSummaries(vault)).toEqual(JSON.parse(fixture("v1-register")).tables);
});

test("in any order and any batches, an attempt ends as its furthest copy", async () => {
  const marks = [found("or"), missed("as"), found("lit")];
  const whole = result("Léa", marks);
  const copies = [1, 2, 3].map((count) => ({
    ...whole,
    marks: marks.slice(0, count),
    left: marks.slice(count).map(({ item, word }) => ({ item, word })),
  }));
  const batches = fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(batches, async (arrivals) => {
      const { vault } = memoryVault();
      let furthest = -1;
      for (const batch of arrivals) {
        const receipt = await fileResults(
          vault,
          batch.map((place) => copies[place]),
        );
        const kind = furthest < 0 ? "added" : Math.max(...batch) > furthest ? "replaced" : "repeated";
        furthest = Math.max(furthest, ...batch);
        expect(receipt).toEqual({
          added: [],
          replaced: [],
          repeated: [],
          [kind]: [copies[furthest]],
          isSaved: true,
        });
      }
      expect(await loadAllFiled(vault)).toEqual(filed(copies[furthest]));
    }),
  );
});

test("a finished result is never replaced, and a sequel keeps the teacher's name", async () => {
  const whole = result("Lélé", [found("or"), missed("as")]);
  const start = { ...whole, marks: [found("or")], left: [{ item: "as", word: "as" }] };
  const { vault } = await school([], start);
  await relabel(vault, filed(start), { name: "Léa" });
  await fileResults(vault, [whole, { ...whole, marks: [found("or"), found("as"), found("lit")] }]);
  expect(await loadAllFiled(vault)).toEqual([{ result: whole, name: "Léa" }]);
});

test("lines are renamed, joined, separated, deleted and put back, and another tab's additions stay", async () => {
  const [lea, twin, lele, tom] = ["Léa", "lea", "Lélé", "Tom"].map((name) => played(name));
  const device = await school([], lea, twin, lele);
  const { vault } = device;
  await relabel(vault, filed(lele), { name: "Léa" });
  await relabel(vault, filed(twin), { name: "Léa B." });
  expect(await linesOf(vault)).toEqual(["Léa: Léa,Lélé", "Léa B.: lea"]);
  const before = await loadFiled(vault, "a1");
  await fileResults(otherVault(device), [tom]);
  await removeFiled(vault, before);
  expect(await linesOf(vault)).toEqual(["Tom: Tom"]);
  await restoreFiled(vault, before);
  expect(await linesOf(vault)).toEqual(["Léa: Léa,Lélé", "Léa B.: lea", "Tom: Tom"]);
});

test("results that the disk refuses are not said to be saved, nor counted after a reload", async () => {
  const device = await school([], played("Léa"));
  const { update } = device.store;
  device.store.update = (key, change) =>
    holdsResults(key) ? Promise.reject(new Error("full")) : update(key, change);
  expect((await fileResults(device.vault, [played("Tom")])).isSaved).toBe(false);
  await loadSummaries(device.vault);
  expect(await loadSummaries(otherVault(device))).toMatchObject([{ count: 1 }]);
  device.store.update = update;
  await device.vault.retry();
  expect(await linesOf(otherVault(device))).toEqual(["Léa: Léa", "Tom: Tom"]);
  expect(await loadSummaries(otherVault(device), 1)).toMatchObject([{ count: 2 }]);
});

test("the list of tables reads no result that it does not show", async () => {
  const device = await school([], played("Léa"), played("Tom", { assignmentId: "a2" }));
  const { read } = device.store;
  device.store.read = (key) => (holdsResults(key) ? Promise.reject(new Error("read")) : read(key));
  expect((await loadSummaries(otherVault(device))).map(({ id }) => id)).toEqual(["a2", "a1"]);
});

test("an answer holds for the past and the future until it is forgotten, and a single result can be moved", async () => {
  const [first, second] = [played("Loulou"), played("Loulou", { assignmentId: "a2" })];
  const { vault } = await school([classOf(["Louis", "Tom"])], first, second);
  await sendToClass(vault, "c1", { id: "a2", title: "", at: 1 });
  await giveResults(vault, "c1", filed(first), { pupilId: "c1-0", isForGood: true });
  expect(await linesOf(vault, "a2")).toEqual(["Louis: Loulou"]);
  await giveResults(vault, "c1", filed(second), { pupilId: "c1-1", isForGood: false });
  expect([await linesOf(vault), await linesOf(vault, "a2")]).toEqual([["Louis: Loulou"], ["Tom: Loulou"]]);
  await forgetAnswer(vault, "c1", "Loulou");
  expect([await linesOf(vault), await linesOf(vault, "a2")]).toEqual([["Loulou: Loulou"], ["Tom: Loulou"]]);
});

test("a newcomer with an old pupil's name gets none of that pupil's results", async () => {
  const { vault } = await school([classOf(["Louis"])], played("Louis"));
  await changePupils(vault, "c1", (group) => renamePupil(group, "c1-0", "Louis E."));
  await changePupils(vault, "c1", (group) =>
    addPupils(group, [{ id: "new", name: "Louis", otherNames: [] }]),
  );
  expect(await linesOf(vault)).toEqual(["Louis E.: Louis"]);
});

test("deleting a pupil or a class leaves no trace, and spares a namesake in another class", async () => {
  const other = played("Léa", { assignmentId: "b1" });
  const results = [
    played("Zoé"),
    played("Zozo", { assignmentId: "a2" }),
    played("Tom"),
    played("Léa"),
    other,
  ];
  const classes = [classOf(["Zoé", "Tom", "Léa"], ["a1", "a2"]), classOf(["Léa"], ["b1"], "c2")];
  const { vault, files, disk } = await school(classes, ...results);
  await giveResults(vault, "c1", filed(results[1]), { pupilId: "c1-0", isForGood: true });
  for (const one of [results[0], other]) await addToOutbox(vault, one);
  await addRoster(vault, { id: "c1", name: "CE1", pupils: ["Léa", "Tom", "Zoé"] });
  files.set("results-a1.json.damaged-x", '{"name":"Zoé"');
  const names = () => [...new Set([...files.values()].join().match(/Zoé|Zozo|Tom/g))];
  expect(await removePupil(vault, "c1", "c1-0")).toBe(true);
  expect(names()).toEqual(["Tom"]);
  disk.isFull = true;
  expect(await removeClass(vault, "c1")).toBe(false);
  disk.isFull = false;
  expect(await removeClass(vault, "c1")).toBe(true);
  expect([names(), await loadRosters(vault)]).toEqual([[], []]);
  expect([await loadAllFiled(vault), await loadOutbox(vault)]).toEqual([filed(other), filed(other)]);
  expect((await loadSummaries(vault)).map(({ id }) => id)).toEqual(["b1"]);
});
