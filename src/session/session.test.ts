import { describe, expect, test, vi } from "vitest";
import { entries, guessAll, memoryVault, opened, otherVault, RULES, services } from "../../tests/doubles.js";
import { listMode, wordMode } from "../modes/classic.js";
import { loadHistory } from "../storage/history.js";
import { Session } from "./session.js";
import { rememberLast } from "./subject.js";

const series = (word, more = {}, rules = RULES) => wordMode({ word, ...more }, "fr", rules, true);

describe("a session", () => {
  test("hides the word, the clue and the picture until they are due", async () => {
    const session = new Session(services(), series("chat", { clue: "Il miaule.", picture: "🐈" }));
    expect(await session.guess("a")).toMatchObject({ result: "invalid" });
    await session.next();
    expect(JSON.stringify(session.view)).not.toMatch(/chat|miaule|🐈/iu);
    expect(await session.hearWord()).toBeUndefined();
    await session.askClue();
    expect(session.view).toMatchObject({ hint: { clue: "Il miaule.", picture: "🐈" }, clueAsked: true });
  });

  test("scores wins, records each game once, and starts from none after a loss", async () => {
    const { vault } = memoryVault();
    const session = new Session(services(vault), series("or"));
    for (let game = 0; game < 2; game++) {
      await session.next();
      await guessAll(session, "zorx");
    }
    expect(session.view.turns).toEqual([
      { guess: "Z", hit: false },
      { guess: "O", hit: true },
      { guess: "R", hit: true },
    ]);
    await session.next();
    await session.resign();
    await session.resign();
    expect(session.standing).toEqual({ next: "game", score: 2, isOver: true });
    await session.next();
    expect(session.standing.score).toBe(0);
    expect((await loadHistory(vault)).map(({ won, misses }) => [won, misses])).toEqual([
      [true, 1],
      [true, 1],
      [false, 0],
    ]);
  });

  test("replaces no round in progress, and follows none that the mode ends on", async () => {
    const session = await opened(wordMode({ word: "or" }, "fr", RULES, false));
    const { id } = session.view;
    await session.next();
    await session.restart();
    await session.guess("or");
    await session.next();
    expect(session.view).toMatchObject({ id, status: "won" });
  });

  test("takes moves in order, but none that was meant for the round before", async () => {
    const session = await opened(series("or"));
    await Promise.all([session.guess("o"), session.guess("r")]);
    expect(session.view.status).toBe("won");
    await Promise.all([session.next(), session.guess("z"), session.resign(), session.next()]);
    expect(session.view).toMatchObject({ status: "playing", tried: [] });
  });

  test("drops the keys pressed while the host was stalled", async () => {
    const clock = { now: 0 };
    const stall = async (round) => {
      clock.now += 5000;
      return round;
    };
    const session = await opened({ ...series("chat"), beforeGuess: stall }, services(undefined, clock));
    await Promise.all([..."azerty"].map((key) => session.guess(key)));
    expect(session.view.tried).toEqual(["A"]);
  });

  test("sets aside a save whose answers do not fit its word", async () => {
    const { vault, files, notices } = memoryVault();
    await (await opened(series("chat"), services(vault))).guess("a");
    files.set("game-classic.json", files.get("game-classic.json").replace('"chat"', '"chut"'));
    const resumed = new Session(services(vault), series("chat"));
    await resumed.open();
    expect([resumed.view, notices]).toEqual([undefined, ["damaged"]]);
  });

  test("plays on when nothing can be saved", async () => {
    const { vault, disk } = memoryVault();
    disk.isFull = true;
    const session = await opened(series("or"), services(vault));
    await guessAll(session, "or");
    expect(await loadHistory(vault)).toMatchObject([{ word: "or", won: true }]);
  });

  test("records a game whose tab closed between its last move and its record", async () => {
    const device = memoryVault();
    const closing = otherVault({ store: { ...device.store, append: () => new Promise(() => undefined) } });
    const first = await opened(series("or"), services(closing));
    void first.guess("or");
    await vi.waitFor(() => expect(first.view.status).toBe("won"));
    await opened(series("or"), services(device.vault));
    await opened(series("or"), services(device.vault));
    expect(device.files.get("history.jsonl").trim().split("\n")).toHaveLength(1);
  });
});

describe("two tabs", () => {
  async function tabs(mode) {
    const device = memoryVault();
    const first = await opened(mode, services(device.vault));
    return { ...device, first, second: await opened(mode, services(otherVault(device))) };
  }

  test("lose neither of two moves made at once", async () => {
    const { first, second } = await tabs(series("chat"));
    await Promise.all([first.guess("a"), second.guess("t")]);
    await Promise.all([first.refresh(), second.refresh()]);
    expect([first.view.pattern, second.view.pattern]).toEqual(["__AT", "__AT"]);
  });

  test("that finish one game write one record", async () => {
    const { first, second, files } = await tabs(series("chat"));
    await Promise.all([first.guess("chat"), second.resign()]);
    expect(files.get("history.jsonl").trim().split("\n")).toHaveLength(1);
    expect(second.view.status).toBe(first.view.status);
  });

  test("bring back no game that one of them has erased", async () => {
    const { vault, second, files } = await tabs(series("chat"));
    await vault.erase();
    await second.guess("chat");
    expect([second.view, files.size]).toEqual([undefined, 0]);
  });
});

describe("« Coup de pouce »", () => {
  test.each([
    ["wagon", "fold", ["W", "A", "G", "O", "N"]],
    ["l'élève", "fold", ["L", "E", "V"]],
    ["élève", "strict", ["É", "L", "È", "V", "E"]],
    ["œuf", "fold", ["O", "E", "U", "F"]],
  ])("wins %s with %s accents and never costs a life", async (word, accents, letters) => {
    const session = await opened(series(word, {}, { lives: 1, accents }));
    for (const letter of letters) {
      expect(await session.nudge()).toBe(letter);
      await session.guess(letter);
      expect(session.view.nudge).toBeUndefined();
    }
    expect(session.view).toMatchObject({ status: "won", helped: true });
  });

  test("survives a reload", async () => {
    const lent = services(memoryVault().vault);
    await (await opened(series("chat"), lent)).nudge();
    expect((await opened(series("chat"), lent)).view).toMatchObject({ nudge: "C", helped: true });
  });
});

test("a game is reviewed among the words it was dealt from, where there are any", async () => {
  const session = await opened(listMode(entries("bain", "gain", "main", "pain"), "fr", RULES));
  await guessAll(session, "az");
  await session.resign();
  expect(session.view.offers.review).toBe(true);
  expect(await session.review()).toMatchObject([
    { guess: "A", candidates: 4, chance: 1 },
    { guess: "Z", candidates: 4, chance: 0 },
  ]);
  const spanish = await opened(wordMode({ word: "sol" }, "es", RULES, false));
  await spanish.guess("sol");
  expect([spanish.view.offers.review, await spanish.review()]).toEqual([false, []]);
});

test("a lone word is reviewed among all those of its language", async () => {
  const session = await opened(wordMode({ word: "girafe" }, "fr", RULES, false));
  await guessAll(session, "girafe");
  const steps = await session.review();
  expect(steps[0].candidates).toBeGreaterThan(10_000);
  expect(steps.at(-1)).toMatchObject({ guess: "E", best: "E" });
});

test("a thinker is kept for the same subject, but not after a failure", async () => {
  const open = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue("thinker");
  const think = rememberLast(open);
  const subject = () => ({ pool: { language: "fr" }, accents: "fold" });
  await expect(think(subject())).rejects.toThrow("offline");
  await think(subject());
  await think(subject());
  expect(open).toHaveBeenCalledTimes(2);
  await think({ ...subject(), accents: "strict" });
  expect(open).toHaveBeenCalledTimes(3);
});
