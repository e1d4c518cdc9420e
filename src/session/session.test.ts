import { describe, expect, test, vi } from "vitest";
import { guessAll, memoryVault, RULES, readWordFile, services } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { loadHistory } from "../storage/history.js";
import { builtInDeck } from "../words/deck.js";
import { selectWords } from "../words/selection.js";
import { builtInDealer, godDealer, lessonDealer, listDealer, wordDealer } from "./dealers.js";
import { Session } from "./session.js";
import { rememberLast } from "./subject.js";

const entries = (...words) => words.map((word) => ({ word }));

async function secretsOf(session, dealers) {
  const words = [];
  for (const dealer of dealers) {
    await session.start(dealer);
    await session.resign();
    words.push(session.view.word);
  }
  return words;
}

describe("a session", () => {
  test("hides the word and the clue until they are due", async () => {
    const session = new Session(services());
    expect(await session.guess("a")).toMatchObject({ result: "invalid" });
    await session.start(wordDealer({ word: "chat", clue: "Il miaule." }, "fr", RULES));
    expect(JSON.stringify(session.view)).not.toMatch(/chat|miaule/i);
    await session.showClue();
    expect(session.view.hint.clue).toBe("Il miaule.");
  });

  test("scores wins, records each game once, and starts from none after a loss", async () => {
    const { vault } = memoryVault();
    const session = new Session(services(vault));
    const dealer = wordDealer({ word: "or" }, "fr", RULES);
    for (let game = 0; game < 2; game++) {
      await session.start(dealer);
      await guessAll(session, "zorx");
    }
    expect(session.turns).toEqual([
      { guess: "Z", hit: false },
      { guess: "O", hit: true },
      { guess: "R", hit: true },
    ]);
    await secretsOf(session, [dealer]);
    await session.resign();
    expect([session.score, session.isSeriesOver]).toEqual([2, true]);
    await session.start(dealer);
    expect(session.score).toBe(0);
    expect((await loadHistory(vault)).map(({ won, misses }) => [won, misses])).toEqual([
      [true, 1],
      [true, 1],
      [false, 0],
    ]);
  });

  test("deals no word twice, even when the words change and change back", async () => {
    const list = listDealer(entries("un", "deux", "trois", "quatre"), "fr", RULES);
    const other = wordDealer({ word: "x" }, "fr", RULES);
    const words = await secretsOf(new Session(services()), [list, other, list, other, list, list]);
    expect(new Set(words)).toEqual(new Set(["un", "deux", "trois", "quatre", "x"]));
  });

  test("takes moves in order, however fast they come", async () => {
    const session = new Session(services());
    const dealer = lessonDealer({
      language: "fr",
      entries: entries("or", "as"),
      options: DEFAULT_LESSON_OPTIONS,
    });
    await Promise.all([session.start(dealer), session.start(dealer), session.guess("o"), session.guess("r")]);
    expect(session.view).toMatchObject({ status: "won", word: "or" });
  });

  test("resumes from its own copy before the shared one", async () => {
    const shared = services(memoryVault().vault);
    const ownVault = memoryVault().vault;
    const open = async (options) => {
      const session = new Session(shared, { slot: "classic", ...options });
      await session.resume();
      return session;
    };
    const first = await open({ ownVault });
    await first.start(wordDealer({ word: "chat" }, "fr", RULES));
    await (await open()).guess("a");
    expect((await open({ ownVault })).view.pattern).toBe("____");
    expect((await open()).view.pattern).toBe("__A_");
  });

  test("sets aside a save whose answers do not fit its word", async () => {
    const { vault, files, notices } = memoryVault();
    const session = new Session(services(vault), { slot: "classic" });
    await session.start(wordDealer({ word: "chat" }, "fr", RULES));
    await session.guess("a");
    files.set("game-classic.json", files.get("game-classic.json").replace('"chat"', '"chut"'));
    const resumed = new Session(services(vault), { slot: "classic" });
    await resumed.resume();
    expect([resumed.view, notices]).toEqual([undefined, ["damaged"]]);
  });
});

describe("the coach", () => {
  test("does not peek, and marks the game as helped", async () => {
    const nudges = [];
    for (const word of ["wagon", "pluie"]) {
      const session = new Session(services());
      await session.start(wordDealer({ word }, "en", RULES));
      nudges.push(await session.nudge());
      expect(session.view.helped).toBe(true);
    }
    expect(nudges[0]).toMatch(/^[A-Z]$/);
    expect(nudges[1]).toBe(nudges[0]);
  });

  test("reviews a game among the words it was dealt from", async () => {
    const session = new Session(services());
    await session.start(listDealer(entries("bain", "gain", "main", "pain"), "fr", RULES));
    await guessAll(session, "az");
    expect(await session.review()).toMatchObject([
      { guess: "A", candidates: 4, chance: 1 },
      { guess: "Z", candidates: 4, chance: 0 },
    ]);
  });
});

describe("a lesson", () => {
  const lesson = {
    title: "",
    language: "fr",
    entries: entries("un", "deux", "trois"),
    options: DEFAULT_LESSON_OPTIONS,
  };

  test("goes on after a lost word, keeps its place, and replays the missed ones", async () => {
    const shared = services(memoryVault().vault);
    const dealer = lessonDealer(lesson);
    await secretsOf(new Session(shared, { slot: "lesson" }), [dealer]);
    const session = new Session(shared, { slot: "lesson" });
    await session.resume(dealer);
    expect(session.isSeriesOver).toBe(false);
    await session.start(dealer);
    await session.guess("deux");
    expect(session.progress).toMatchObject({ place: 2, total: 3, isFinished: false });
    await secretsOf(session, [dealer]);
    expect(session.progress).toMatchObject({ found: ["deux"], missed: ["un", "trois"], isFinished: true });
    await session.restart(dealer, ["trois"]);
    expect([session.view.pattern, session.progress.total]).toEqual(["_____", 1]);
  });

  test("starts afresh once it has been edited", async () => {
    const shared = services(memoryVault().vault);
    await new Session(shared, { slot: "lesson" }).start(lessonDealer(lesson));
    const session = new Session(shared, { slot: "lesson" });
    await session.resume(lessonDealer({ ...lesson, entries: entries("autre") }));
    expect(session.view).toBeUndefined();
  });
});

describe("God", () => {
  const words = ["bain", "gain", "main", "nain", "pain", "sain", "vain"];
  const rules = { lives: 3, accents: "fold" };

  test("wins with a word that fits, across a reload, and confesses", async () => {
    const shared = services(memoryVault().vault);
    const dealer = godDealer(shared.think, { language: "fr" }, rules, words);
    const first = new Session(shared, { slot: "god" });
    await first.start(dealer);
    await guessAll(first, "ab");
    expect(first.view.unbeatable).toBe(true);
    const session = new Session(shared, { slot: "god" });
    await session.resume(dealer);
    await guessAll(session, ["gain", "m"]);
    expect(session.view).toMatchObject({ status: "lost", word: expect.stringMatching(/^[npsv]ain$/) });
    expect((await session.confess()).remaining).toEqual([7, 7, 6, 5, 4]);
  });

  test("keeps his last word when the list has changed under a saved game", async () => {
    const shared = services(memoryVault().vault);
    await new Session(shared, { slot: "god" }).start(
      godDealer(shared.think, { language: "fr" }, rules, words),
    );
    const session = new Session(shared, { slot: "god" });
    await session.resume(godDealer(shared.think, { language: "fr" }, rules, ["autre"]));
    await session.guess("a");
    expect(session.view).toMatchObject({ pattern: "_A__", unbeatable: false });
  });

  test.each([
    ["fr", undefined, 7],
    ["en", undefined, 7],
    ["fr", "dictionary", 9],
  ])("has a proof in %s at level %s with %i lives", async (language, level, lives) => {
    const session = new Session(services());
    await session.start(godDealer(session.services.think, { language, level }, { ...RULES, lives }));
    expect(session.view.unbeatable).toBe(true);
  });
});

describe("the built-in words", () => {
  test("are dealt by theme and length, with the theme's name", async () => {
    const session = new Session(services());
    await secretsOf(session, [
      builtInDealer(readWordFile, { language: "fr", theme: "ecole", length: 6 }, RULES),
    ]);
    expect(session.view).toMatchObject({ total: 6, hint: { theme: "École" } });
  });

  test("outlive a theme that is gone", async () => {
    const dealer = builtInDealer(readWordFile, { language: "fr", level: "easy", theme: "gone" }, RULES);
    expect(await secretsOf(new Session(services()), [dealer])).toEqual([expect.any(String)]);
  });

  test("of the dictionary are drawn from one block, in the order of the whole", async () => {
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
