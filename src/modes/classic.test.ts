import { expect, test, vi } from "vitest";
import { entries, memoryVault, opened, RULES, readWordFile, services } from "../../tests/doubles.js";
import { Session } from "../session/session.js";
import { loadHistory } from "../storage/history.js";
import { builtInDeck } from "../words/deck.js";
import { selectWords } from "../words/selection.js";
import { classicMode, listMode } from "./classic.js";
import { duelMode } from "./duel.js";

const builtIn = (selection) => classicMode(readWordFile, { language: "fr", ...selection }, RULES);

test("no word comes twice, even when the words change and change back", async () => {
  const list = listMode(entries("un", "deux", "trois", "quatre"), "fr", RULES);
  const other = builtIn({ level: "hard" });
  const session = new Session(services(), list);
  const words = [];
  for (const mode of [list, other, list, other, list, list]) {
    session.mode = mode;
    await session.next();
    await session.resign();
    if (mode === list) words.push(session.view.word);
  }
  expect(words.sort()).toEqual(["deux", "quatre", "trois", "un"]);
});

test("a chosen theme shows during the game, and any other only on request", async () => {
  expect((await opened(builtIn({ theme: "ecole", length: 6 }))).view).toMatchObject({
    total: 6,
    theme: "École",
  });
  expect((await opened(builtIn({ level: "easy" }))).view).toMatchObject({
    theme: undefined,
    hint: undefined,
  });
});

test("a first word has its picture from the start, and its clue on request", async () => {
  const { view } = await opened(builtIn({ level: "first" }));
  expect(view.hint).toEqual({ picture: expect.any(String) });
  expect([view.offers.clue, view.clueAsked]).toEqual([true, false]);
});

test("the built-in words outlive a theme that is gone", async () => {
  expect((await opened(builtIn({ level: "easy", theme: "gone" }))).view.status).toBe("playing");
});

test("the dictionary is drawn from one block, in the order of the whole", async () => {
  const selection = { language: "fr", level: "dictionary" };
  const all = await selectWords(readWordFile, selection);
  const read = vi.fn(readWordFile);
  const deck = await builtInDeck(read, selection);
  expect(deck.size).toBe(all.length);
  for (const index of [0, 200_000, all.length - 1])
    expect((await deck.draw(index)).word).toBe(all[index].word);
  expect(read).toHaveBeenCalledTimes(4);
  expect([deck.keys("fold").length, deck.keys("strict").includes("Ñ")]).toEqual([26, true]);
});

test("two players wait for a secret, and may play the same one twice", async () => {
  const { vault } = memoryVault();
  const session = await opened(duelMode("fr", RULES), services(vault));
  expect(session.view).toBeUndefined();
  for (let game = 0; game < 2; game++) {
    await session.next(duelMode("fr", RULES, { word: "chat" }));
    expect(session.view).toMatchObject({ pattern: "____", offers: { nudge: true } });
    await session.guess("chat");
  }
  expect(await loadHistory(vault)).toMatchObject([{ mode: "duel" }, { mode: "duel" }]);
});

test("a game can be put back until it is touched, and that is no defeat", async () => {
  const { vault, files } = memoryVault();
  const session = await opened(
    classicMode(readWordFile, { language: "fr", level: "easy" }, RULES),
    services(vault),
  );
  await session.withdraw();
  expect([session.view, files.has("history.jsonl")]).toEqual([undefined, false]);
  await session.next();
  await session.guess("e");
  await session.withdraw();
  expect(session.view.tried).toEqual(["E"]);
});
