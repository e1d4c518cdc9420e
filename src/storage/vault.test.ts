import * as v from "valibot";
import { expect, test } from "vitest";
import { memoryVault, otherVault } from "../../tests/doubles.js";

const FORMAT = { version: 1, schema: v.object({ n: v.number() }) };
const KEY = "game-x.json";

const save = async (vault, value) => (await vault.update(KEY, FORMAT, () => value)).isSaved;
const addOne = (vault) => vault.update(KEY, FORMAT, ({ n } = { n: 0 }) => ({ n: n + 1 }));

async function loadLog(vault) {
  const values = [];
  await vault.scan("history.jsonl", FORMAT, (value) => values.push(value));
  return values;
}

test("older data is upgraded through each version as it is read, and left as it was", async () => {
  const upgrades = {
    1: ({ count }) => ({ digits: count.toFixed() }),
    2: ({ digits }) => ({ n: Number(digits) }),
  };
  const format = { ...FORMAT, version: 3, upgrades };
  const { vault, files, notices } = memoryVault({
    [KEY]: '{"version":1,"count":4}',
    "game-y.json": '{"version":1}',
  });
  expect([await vault.load(KEY, format), files.get(KEY), notices]).toEqual([
    { n: 4 },
    '{"version":1,"count":4}',
    [],
  ]);
  expect([await vault.load("game-y.json", format), notices]).toEqual([undefined, ["damaged"]]);
});

test("changes from two tabs all count", async () => {
  const device = memoryVault();
  const other = otherVault(device);
  await Promise.all([device.vault, other, device.vault, other].map(addOne));
  expect(await other.load(KEY, FORMAT)).toEqual({ n: 4 });
});

test("an unsaved change is marked, and is made again on top of what another tab has saved since", async () => {
  const device = memoryVault();
  const { vault, disk } = device;
  const seen = [];
  const stop = vault.watch((key) => seen.push([key, vault.unsavedKeys()]));
  disk.isFull = true;
  await addOne(vault);
  expect([await vault.keys(), await vault.retry()]).toEqual([[KEY], false]);
  disk.isFull = false;
  await save(otherVault(device), { n: 10 });
  expect([await vault.load(KEY, FORMAT), await vault.retry()]).toEqual([{ n: 11 }, true]);
  expect(await otherVault(device).load(KEY, FORMAT)).toEqual({ n: 11 });
  stop();
  await addOne(vault);
  expect(seen).toEqual([
    [KEY, [KEY]],
    [KEY, [KEY]],
    [KEY, []],
  ]);
});

test("an unsaved move gives way to another tab's", async () => {
  const device = memoryVault();
  device.disk.isFull = true;
  await device.vault.replace(KEY, FORMAT, undefined, { n: 1 });
  device.disk.isFull = false;
  await save(otherVault(device), { n: 10 });
  expect([await device.vault.retry(), await device.vault.load(KEY, FORMAT)]).toEqual([true, { n: 10 }]);
});

test("what cannot be read is never taken for nothing", async () => {
  const { vault, disk, files } = memoryVault({ [KEY]: '{"version":1,"n":4}' });
  disk.isUnreadable = true;
  for (const read of [() => vault.load(KEY, FORMAT), () => vault.keys(), () => loadLog(vault)])
    await expect(read()).rejects.toMatchObject({ gap: "unreadable" });
  expect(await vault.salvage((view) => view.keys())).toEqual({ value: [], gap: "unreadable" });
  expect(await vault.erase()).toBe(false);
  await vault.update(KEY, FORMAT, (latest) => latest && { n: latest.n + 1 });
  disk.isUnreadable = false;
  expect([await vault.retry(), files.get(KEY)]).toEqual([true, '{"version":1,"n":5}']);
});

test("nothing is written that could not be read back, or erased", async () => {
  const { vault, files } = memoryVault({ [KEY]: '{"version":1,"n":4}' });
  expect(await save(vault, { n: Number.NaN })).toBe(false);
  expect(await vault.append("history.jsonl", FORMAT, [{ n: "x" }, { n: 1 }])).toBe(false);
  expect([...files.values()]).toEqual(['{"version":1,"n":4}', '\n{"version":1,"n":1}\n']);
  expect(() => vault.update("thesis.json", FORMAT, () => ({ n: 1 }))).toThrow("keys.ts");
});

test("a store that refuses everything leaves the game its memory", async () => {
  const refuse = () => Promise.reject(new Error("blocked"));
  const vault = otherVault({ store: { read: refuse, update: refuse } });
  await addOne(vault);
  expect(await addOne(vault)).toEqual({ value: { n: 2 }, isSaved: false });
});

test.each(['{"version":1,"n"', "", "null", '{"version":1,"n":"x"}', '{"n":1}'])(
  "%j is set aside, not overwritten",
  async (text) => {
    const { vault, files, notices } = memoryVault({ [KEY]: text });
    expect(await save(vault, { n: 1 })).toBe(true);
    expect([...files.values()]).toEqual([text, '{"version":1,"n":1}']);
    expect(notices).toEqual(["damaged"]);
  },
);

test("newer data is left untouched, even if it arrives later, and the game goes on in memory", async () => {
  const { vault, files, notices } = memoryVault();
  await save(vault, { n: 0 });
  files.set(KEY, '{"version":2}');
  await expect(vault.load(KEY, FORMAT)).rejects.toMatchObject({ gap: "newer" });
  expect(await save(vault, { n: 1 })).toBe(false);
  expect(await save(vault, { n: 2 })).toBe(false);
  expect([await vault.tolerant().load(KEY, FORMAT), [...files.values()], notices]).toEqual([
    { n: 2 },
    ['{"version":2}'],
    ["newer"],
  ]);
});

test("a full disk is told once and loses nothing of this visit", async () => {
  const { vault, disk, notices } = memoryVault();
  disk.isFull = true;
  await save(vault, { n: 1 });
  await vault.append("history.jsonl", FORMAT, [{ n: 2 }]);
  expect([await vault.load(KEY, FORMAT), await loadLog(vault)]).toEqual([{ n: 1 }, [{ n: 2 }]]);
  expect(notices).toEqual(["cannot-save"]);
});

test("a line that its log refuses goes to a spare one, and outlives the visit", async () => {
  const device = memoryVault();
  const append = (key, text) => (key.startsWith("spare") ? device.store.append(key, text) : Promise.reject());
  const vault = otherVault({ store: { ...device.store, append } });
  expect(await vault.append("history.jsonl", FORMAT, [{ n: 1 }])).toBe(true);
  await device.vault.append("history.jsonl", FORMAT, [{ n: 2 }]);
  expect(await loadLog(otherVault(device))).toEqual([{ n: 2 }, { n: 1 }]);
  await vault.erase();
  expect(device.files.size).toBe(0);
});

test("a long log is read whole, or only where a line matches", async () => {
  const { vault } = memoryVault();
  const values = Array.from({ length: 2500 }, (_, n) => ({ n }));
  await vault.append("history.jsonl", FORMAT, values);
  const matching = [];
  await vault.scan("history.jsonl", FORMAT, (value) => matching.push(value), /:7}/);
  expect([await loadLog(vault), matching]).toEqual([values, [{ n: 7 }]]);
});

test("a log cut at any point loses only the line being written", async () => {
  const line = '\n{"version":1,"n":2}';
  for (let cut = 0; cut < line.length; cut++) {
    const { vault } = memoryVault({ "history.jsonl": `{"version":1,"n":1}\n${line.slice(0, cut)}` });
    await vault.append("history.jsonl", FORMAT, [{ n: 3 }]);
    expect(await loadLog(vault)).toEqual([{ n: 1 }, { n: 3 }]);
  }
});

test("a log's damaged lines are copied aside, and told of on one visit only", async () => {
  const log = 'junk\n{"version":2}\n{"version":1,"n":1}\n';
  const first = memoryVault({ "history.jsonl": log });
  expect(await loadLog(first.vault.tolerant())).toEqual([{ n: 1 }]);
  expect([[...first.files.values()], first.notices]).toEqual([
    [log, "junk"],
    ["newer", "damaged"],
  ]);
  const second = memoryVault(Object.fromEntries(first.files));
  await loadLog(second.vault.tolerant());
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
