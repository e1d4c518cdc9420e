import { describe, expect, test } from "vitest";
import { entries, memoryVault, opened, services } from "../../tests/doubles.js";
import { verdictOf } from "../classroom/result.js";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP } from "../core/lesson.js";
import { loadHistory } from "../storage/history.js";
import { lessonMode, resultOf } from "./lesson.js";

function lessonWith({ help, options, ...rest } = {}) {
  return {
    id: "week",
    title: "",
    language: "fr",
    entries: entries("un", "deux", "trois"),
    options: { ...DEFAULT_LESSON_OPTIONS, ...options, help: { ...DEFAULT_LESSON_OPTIONS.help, ...help } },
    ...rest,
  };
}

const lesson = (changes) => lessonMode(lessonWith(changes));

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

test("looking at a lesson saves nothing, and a finished one stays finished when a word is added", async () => {
  const { vault, files } = memoryVault();
  const first = await opened(lesson(), services(vault));
  expect(files.size).toBe(0);
  await giveUpAll(first);
  const longer = lesson({ entries: entries("un", "deux", "trois", "quatre") });
  expect((await opened(longer, services(vault))).standing).toEqual(first.standing);
});

test("a friend's challenge stays finished, and counts once", async () => {
  const lent = device();
  const challenge = () => opened(lesson({ duel: true, entries: entries("or") }), lent);
  await (await challenge()).guess("or");
  const again = await challenge();
  await again.guess("or");
  expect([again.view.status, (await loadHistory(lent.vault)).length]).toEqual(["won", 1]);
});

test("if the words being replayed have all been removed, the lesson is played whole", async () => {
  const lent = device();
  await (await opened(lesson(), lent)).restart(["trois"]);
  expect(await giveUpAll(await opened(lesson({ entries: entries("un", "deux") }), lent))).toEqual([
    "un",
    "deux",
  ]);
});

describe("a pupil's result", () => {
  const WEEK = lessonWith({ version: 1, title: "Semaine", options: { asksResults: true } });

  async function played(lent, tries, given = WEEK) {
    const session = await opened(lessonMode(given), lent);
    await session.restart(undefined, ["Léa"]);
    for (const text of tries) {
      await session.guess(text);
      if (session.view.status === "playing") await session.resign();
      await session.next();
    }
    return session;
  }

  const seenThrough = async (given, lent) => resultOf(given, (await opened(lessonMode(given), lent)).attempt);

  test("is the same through any later version, once it is finished", async () => {
    const lent = device();
    const result = resultOf(WEEK, (await played(lent, ["un", "deux", "z"])).attempt);
    const next = { ...WEEK, version: 2, title: "Autre", entries: entries("un", "deux", "six") };
    expect(result).toMatchObject({ title: "Semaine", assignmentVersion: 1, options: WEEK.options, left: [] });
    expect(await seenThrough({ ...next, options: { ...WEEK.options, lives: 3 } }, lent)).toEqual(result);
  });

  test("is nothing before the first word, then names the words that are left", async () => {
    expect(resultOf(WEEK, (await played(device(), [])).attempt)).toBeUndefined();
    expect(resultOf(WEEK, (await played(device(), ["un"])).attempt).left).toEqual([
      { item: "deux", word: "deux" },
      { item: "trois", word: "trois" },
    ]);
  });

  test("ends for good when the last word left is removed", async () => {
    const lent = device();
    await played(lent, ["un", "deux"]);
    const result = await seenThrough({ ...WEEK, version: 2, entries: entries("un", "deux") }, lent);
    expect(result.left).toEqual([]);
    expect(await seenThrough(WEEK, lent)).toEqual(result);
  });

  test("keeps the rules that it began with, and a corrected word is not asked twice", async () => {
    const lent = device();
    await played(lent, ["un"]);
    const options = { ...WEEK.options, help: PRESET_HELP.dictation };
    const next = {
      ...WEEK,
      options,
      entries: entries("une", "deux", "trois"),
      items: ["un", "deux", "trois"],
    };
    const session = await opened(lessonMode(next), lent);
    expect(await giveUpAll(session)).toEqual(["deux", "trois"]);
    const { marks, options: kept } = resultOf(next, session.attempt);
    expect([marks[0].word, marks[1].known, kept]).toEqual(["un", undefined, WEEK.options]);
  });

  test("tells known, found and missed apart, and keeps what was written", async () => {
    const words = [{ word: "mano", article: "la" }, { word: "bateau", gender: "m" }, { word: "or" }];
    const dictation = lessonWith({
      entries: words,
      help: { write: true, article: true },
      options: { asksResults: true },
    });
    const session = await played(device(), ["la mano"], dictation);
    await session.write("un bato");
    await session.guess("bateau");
    await session.next();
    await session.resign();
    expect(
      resultOf(dictation, session.attempt).marks.map((mark) => [verdictOf(mark), mark.article, mark.written]),
    ).toEqual([
      ["known", "la", "la mano"],
      ["found", "un", "un bato"],
      ["missed", undefined, ""],
    ]);
  });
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

  test("is not fought over by two tabs that show two versions", async () => {
    const lent = await atSecondWord();
    const tabs = [
      await opened(lesson(), lent),
      await opened(lesson({ entries: entries("un", "douze") }), lent),
    ];
    await tabs[1].guess("o");
    const saved = tabs[1].attempt;
    for (const tab of tabs) await tab.refresh();
    expect(tabs.map(({ attempt }) => attempt)).toEqual([saved, saved]);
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
      { item: "chat", word: "chat", article: "un", found: true, misses: 1, asked: ["spokenWord", "clue"] },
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
