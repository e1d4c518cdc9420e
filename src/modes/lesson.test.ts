import { describe, expect, test } from "vitest";
import { entries, memoryVault, opened, services } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { lessonMode } from "./lesson.js";

function lesson({ help, options, ...rest } = {}) {
  return lessonMode({
    id: "week",
    title: "",
    language: "fr",
    entries: entries("un", "deux", "trois"),
    options: { ...DEFAULT_LESSON_OPTIONS, ...options, help: { ...DEFAULT_LESSON_OPTIONS.help, ...help } },
    ...rest,
  });
}

async function giveUpAll(session) {
  const words = [];
  while (session.view.status === "playing") {
    await session.resign();
    words.push(session.view.word);
    await session.next();
  }
  return words;
}

const device = () => services(memoryVault().vault);

test("a lesson goes on after a lost word, keeps its place, and replays the missed ones", async () => {
  const lent = device();
  await (await opened(lesson(), lent)).resign();
  const session = await opened(lesson(), lent);
  expect(session.standing).toMatchObject({ next: "word", isOver: false, progress: { isUnderWay: true } });
  await session.next();
  await session.guess("deux");
  expect(session.standing.progress).toMatchObject({ place: 2, total: 3 });
  await session.next();
  await session.resign();
  expect(session.standing).toMatchObject({
    next: undefined,
    isOver: true,
    progress: { found: ["deux"], missed: ["un", "trois"] },
  });
  const first = session.attemptId;
  await session.restart(["trois"]);
  expect([session.view.pattern, session.standing.progress.total]).toEqual(["_____", 1]);
  expect(session.attemptId).not.toBe(first);
});

test("a finished lesson starts afresh, and looking at one saves nothing", async () => {
  const { vault, files } = memoryVault();
  const first = await opened(lesson(), services(vault));
  expect(files.size).toBe(0);
  await giveUpAll(first);
  const { view, standing } = await opened(lesson(), services(vault));
  expect([view.pattern, standing.progress]).toMatchObject(["__", { place: 1, marks: [], isUnderWay: false }]);
});

test("a finished lesson is not reopened by a word added since, nor a pupil's result by a correction", async () => {
  const longer = { entries: entries("un", "deux", "3e", "quatre") };
  const lent = device();
  await giveUpAll(await opened(lesson(), lent));
  expect((await opened(lesson(longer), lent)).standing.progress).toMatchObject({
    place: 1,
    total: 4,
    marks: [],
  });

  const options = { asksResults: true };
  const pupil = await opened(lesson({ options }), lent);
  await pupil.restart(undefined, ["Léa"]);
  await giveUpAll(pupil);
  const { standing } = await opened(lesson({ ...longer, options }), lent);
  expect(standing).toMatchObject({ isOver: true, progress: { missed: ["un", "deux"] } });
});

test.each([
  ["el", "niño", "El  Niño", "hit"],
  ["l'", "arbre", "l’arbre", "hit"],
  ["un", "lapin", "un sapin", "miss"],
  ["un", "lapin", "le lapin", "invalid"],
  ["la", "la la land", "la la land", "hit"],
  ["l'", "arbre", "l'", "invalid"],
])("with « %s » shown before « %s », typing « %s » gives: %s", async (article, word, typed, result) => {
  const session = await opened(lesson({ entries: [{ word, article }] }));
  expect((await session.guess(typed)).result).toBe(result);
});

test("each word comes once, shuffled or not, and twins come twice", async () => {
  const words = ["mange", "bois", "mange", "dort", "lit", "rit"];
  const play = async (shuffled) =>
    giveUpAll(
      await opened(lesson({ entries: entries(...words), options: { shuffled } }), services(), { seed: "1" }),
    );
  expect(await play(false)).toEqual(words);
  expect(await play(true)).not.toEqual(words);
  expect((await play(true)).sort()).toEqual([...words].sort());
});

describe("a lesson that is corrected under way", () => {
  async function atSecondWord() {
    const lent = device();
    const session = await opened(lesson(), lent);
    await session.guess("un");
    await session.next();
    await session.guess("d");
    return lent;
  }

  test("gives the word in play its new clue", async () => {
    const corrected = [{ word: "un" }, { word: "deux", clue: "Une paire." }];
    const session = await opened(lesson({ entries: corrected }), await atSecondWord());
    await session.askClue();
    expect(session.view).toMatchObject({ pattern: "D___", hint: { clue: "Une paire." } });
  });

  test("keeps its progress, and has its new lives from the next word", async () => {
    const session = await opened(lesson({ options: { lives: 3 } }), await atSecondWord());
    expect([session.view.lives, session.standing.progress.found]).toEqual([9, ["un"]]);
    await session.guess("deux");
    await session.next();
    expect(session.view.lives).toBe(3);
  });

  test("plays the corrected spelling, and no word twice", async () => {
    const session = await opened(lesson({ entries: entries("zéro", "un", "douze") }), await atSecondWord());
    expect(await giveUpAll(session)).toEqual(["zéro", "douze"]);
    expect(session.standing.progress).toMatchObject({ found: ["un"], total: 3 });
  });

  test("is left alone by another week", async () => {
    const lent = await atSecondWord();
    await giveUpAll(await opened(lesson({ id: "other" }), lent));
    expect((await opened(lesson(), lent)).view.pattern).toBe("D___");
  });
});

describe("a lesson's help", () => {
  const cat = { word: "chat", article: "un", clue: "Il miaule.", picture: "🐈" };
  const withHelp = (help, canSpeak = true) =>
    opened(lesson({ entries: [cat], help }), { ...services(), canSpeak: () => canSpeak });
  const NONE = { picture: "never", clue: "never" };

  test("has no « Coup de pouce » by default, and gives nothing that it never offers", async () => {
    const session = await withHelp(NONE);
    await session.askClue();
    expect([await session.nudge(), await session.hearWord()]).toEqual([undefined, undefined]);
    expect(session.view).toMatchObject({
      hint: undefined,
      helped: false,
      offers: { clue: false, nudge: false },
    });
    await session.resign();
    expect(session.view.hint).toMatchObject({ clue: cat.clue, picture: cat.picture });
  });

  test("marks what was asked for, and not what was given", async () => {
    const session = await withHelp({ picture: "given", spokenWord: "asked" });
    expect(session.view.hint).toEqual({ picture: "🐈" });
    expect(await session.hearWord()).toBe("un chat");
    await session.askClue();
    await session.guess("z");
    await session.guess("chat");
    expect(session.standing.progress.marks).toEqual([
      { item: "chat", word: "chat", found: true, misses: 1, asked: ["spokenWord", "clue"] },
    ]);
  });

  test("gives the clue and the picture where there is no voice", async () => {
    const { view } = await withHelp({ ...NONE, spokenWord: "given" }, false);
    expect(view).toMatchObject({
      lacksVoice: true,
      hint: { clue: cat.clue, picture: "🐈" },
      offers: { spokenWord: "never" },
    });
  });

  test.each([
    ["élève", "É_È_E"],
    ["œuf", "O___"],
    ["à", "_"],
  ])("gives the first letter of %s, unless that is all of it", async (word, pattern) => {
    const { view, standing } = await opened(lesson({ entries: entries(word), help: { firstLetter: true } }));
    expect([view.pattern, standing.progress.isUnderWay]).toEqual([pattern, false]);
  });
});

test("a pupil is offered no review, but a friend's challenge has one", async () => {
  const offersReview = async (duel) => {
    const session = await opened(lesson({ duel }));
    await session.guess("un");
    return session.view.offers.review;
  };
  expect([await offersReview(undefined), await offersReview(true)]).toEqual([false, true]);
});
