import { expect, test } from "vitest";
import { memoryVault, opened, otherVault, RULES, services } from "../../tests/doubles.js";
import { FREE_HELP } from "../core/lesson.js";
import { listMode } from "../modes/classic.js";
import { loadHistory } from "../storage/history.js";

const BATEAU = { word: "bateau", gender: "m", clue: "Le ___ quitte le port.", picture: "⛵" };

function open(entry, help = { write: true }, vault = undefined, language = "fr") {
  const mode = {
    ...listMode([entry], language, { ...RULES, help }),
    help: () => ({ ...FREE_HELP, spokenWord: "given" }),
  };
  return opened(mode, { ...services(vault), canSpeak: () => true });
}

test("before the try, the view is the same whatever the word, and no letter can be asked for", async () => {
  const [short, long] = [await open({ word: "os" }), await open({ word: "arc-en-ciel" })];
  await short.nudge();
  expect({ ...short.view, id: "" }).toEqual({ ...long.view, id: "" });
  expect(short.view).toMatchObject({ mustWrite: true, pattern: "", total: 0, helped: false });
});

test("a text without a letter is free, and there is one try only", async () => {
  const session = await open(BATEAU);
  expect(await session.guess("")).toMatchObject({ result: "invalid" });
  expect(await session.write("12")).toMatchObject({ result: "invalid" });
  expect(await session.guess("b")).toMatchObject({ result: "miss", guess: "b" });
  await session.write("bateau");
  expect(session.view).toMatchObject({ pattern: "______", lives: 6, written: "b", known: false, tried: [] });
});

test("a reload gives no second try, and the history keeps what was written", async () => {
  const device = memoryVault();
  await (await open(BATEAU, undefined, device.vault)).write("bato");
  const again = await open(BATEAU, undefined, otherVault(device));
  expect(again.view).toMatchObject({ mustWrite: false, written: "bato", expected: undefined });
  await again.guess("un bateau");
  expect(again.view).toMatchObject({
    status: "won",
    expected: "bateau",
    entry: { clue: "Le bateau quitte le port." },
  });
  expect(await loadHistory(device.vault)).toMatchObject([
    { ...BATEAU, won: true, misses: 1, written: "bato", known: false },
  ]);
});

test("an article that is asked for is neither shown nor said before the try", async () => {
  const session = await open(
    { word: "mano", article: "la", clue: "Dame la ___." },
    { write: true, article: true },
  );
  expect([session.view.article, await session.hearWord()]).toEqual([undefined, "mano"]);
  await session.write("el mano");
  expect(session.view.article).toBe("la");
});

test.each([
  ["Le ___ quitte le port.", "bateau. Le bateau quitte le port. bateau."],
  ["Je monte sur le … (Il flotte.)", "bateau. Je monte sur le bateau. bateau."],
  ["Les bateaux sont au port.", "bateau. Les bateaux sont au port. bateau."],
  ["Il flotte, flotte...", "bateau"],
])("with the clue %j, the voice says %j", async (clue, speech) => {
  expect(await (await open({ word: "bateau", clue })).hearWord()).toBe(speech);
});

test("a clue hides its word until the game is over", async () => {
  const session = await open({ word: "dé", clue: "Un dé est un petit cube de jeu." }, {});
  await session.askClue();
  expect(session.view.hint.clue).toBe("Un ___ est un petit cube de jeu.");
  await session.resign();
  expect(session.view.hint.clue).toBe("Un dé est un petit cube de jeu.");
});

test("a letter that is on no key is free, and Spanish has a key for ñ", async () => {
  const french = await open(BATEAU, {});
  expect([(await french.guess("ø")).reason, (await french.guess("ñ")).result]).toEqual(["no-key", "miss"]);
  expect(french.view.lives).toBe(6);
  const spanish = await open({ word: "niño" }, {}, undefined, "es");
  await spanish.guess("n");
  expect([spanish.view.pattern, spanish.view.keys.at(-1)]).toEqual(["N___", "Ñ"]);
});
