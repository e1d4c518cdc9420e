import * as v from "valibot";
import { expect, test } from "vitest";
import { memoryVault } from "../../tests/doubles.js";

const FORMAT = { version: 1, schema: v.object({ n: v.number() }) };
const KEY = "game-x.json";

test.each(['{"version":1,"n"', "", "null", '{"version":1,"n":"x"}', '{"n":1}'])(
  "%j is set aside, not overwritten",
  async (text) => {
    const { vault, files, notices } = memoryVault({ [KEY]: text });
    expect(await vault.save(KEY, FORMAT, { n: 1 })).toBe(true);
    expect([...files.values()]).toEqual([text, '{"version":1,"n":1}']);
    expect(notices).toEqual(["damaged"]);
  },
);

test("newer data is left untouched, even if it arrives later, and the game goes on in memory", async () => {
  const { vault, files, notices } = memoryVault();
  await vault.save(KEY, FORMAT, { n: 0 });
  files.set(KEY, '{"version":2}');
  expect(await vault.load(KEY, FORMAT)).toBeUndefined();
  expect(await vault.save(KEY, FORMAT, { n: 1 })).toBe(false);
  await vault.load(KEY, FORMAT);
  expect(await vault.save(KEY, FORMAT, { n: 2 })).toBe(false);
  expect([await vault.load(KEY, FORMAT), [...files.values()], notices]).toEqual([
    { n: 2 },
    ['{"version":2}'],
    ["newer"],
  ]);
});

test("a full disk is told once and loses nothing of this visit", async () => {
  const { vault, disk, notices } = memoryVault();
  disk.isFull = true;
  await vault.save(KEY, FORMAT, { n: 1 });
  await vault.append("history.jsonl", FORMAT, [{ n: 2 }]);
  expect([await vault.load(KEY, FORMAT), await vault.loadLog("history.jsonl", FORMAT)]).toEqual([
    { n: 1 },
    [{ n: 2 }],
  ]);
  expect(notices).toEqual(["cannot-save"]);
});

test("a log cut at any point loses only the line being written", async () => {
  const line = '\n{"version":1,"n":2}';
  for (let cut = 0; cut < line.length; cut++) {
    const { vault } = memoryVault({ "history.jsonl": `{"version":1,"n":1}\n${line.slice(0, cut)}` });
    await vault.append("history.jsonl", FORMAT, [{ n: 3 }]);
    expect(await vault.loadLog("history.jsonl", FORMAT)).toEqual([{ n: 1 }, { n: 3 }]);
  }
});

test("a log's damaged lines are copied aside, and told of on one visit only", async () => {
  const log = 'junk\n{"version":2}\n{"version":1,"n":1}\n';
  const first = memoryVault({ "history.jsonl": log });
  expect(await first.vault.loadLog("history.jsonl", FORMAT)).toEqual([{ n: 1 }]);
  expect([[...first.files.values()], first.notices]).toEqual([
    [log, "junk"],
    ["newer", "damaged"],
  ]);
  const second = memoryVault(Object.fromEntries(first.files));
  await second.vault.loadLog("history.jsonl", FORMAT);
  expect(second.notices).toEqual(["newer"]);
});

test("erasing spares what is not ours", async () => {
  const { vault, files } = memoryVault({
    "history.jsonl": "",
    "list-a.json.damaged-x": "",
    [KEY]: "",
    "thesis.txt": "",
  });
  expect(await vault.erase()).toBe(true);
  expect([...files.keys()]).toEqual(["thesis.txt"]);
});
