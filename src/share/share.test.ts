import fc from "fast-check";
import { deflateSync } from "fflate";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import { hash, shuffledIndex } from "../core/random.js";
import { parseWord, printable } from "../core/word.js";
import { selectWords } from "../words/selection.js";
import { isLocal, linkTo } from "./address.js";
import { embedFiles, makeLessonFile } from "./html.js";
import { makeFragment, parseLink } from "./link.js";
import { qrCode } from "./qr.js";

const lessonOf = (entries) => ({
  title: "Semaine 12",
  language: "fr",
  entries,
  options: DEFAULT_LESSON_OPTIONS,
});
const FRAGMENT = makeFragment(lessonOf([{ word: "lapin", article: "un", clue: "Il saute." }])).value;

/** A link with a right checksum around any bytes. */
function sealed(bytes) {
  const data = Buffer.from(bytes).toString("base64url");
  return `#play=1.${data}.${hash(data).toString(16).padStart(8, "0")}`;
}

describe("a link", () => {
  test("gives back any lesson", () => {
    const text = fc.string({ unit: "grapheme" }).map(printable);
    const optional = text.map((value) => value || undefined);
    const word = text
      .map(parseWord)
      .filter(({ ok }) => ok)
      .map(({ value }) => value);
    const offer = fc.constantFrom("given", "asked", "never");
    const entry = fc.record({
      word,
      clue: optional,
      article: optional,
      theme: optional,
      picture: fc.constantFrom(undefined, "🐈", "👩‍🚒", "1️⃣"),
      gender: fc.constantFrom(undefined, "m", "f"),
      plural: fc.constantFrom(undefined, true),
      determiner: optional,
      colours: fc.constantFrom(undefined, "s.-"),
    });
    const lesson = fc.record({
      id: fc.constantFrom(undefined, "k3x9"),
      version: fc.constantFrom(undefined, 12),
      classTag: fc.constantFrom(undefined, "c1"),
      interfaceLanguage: fc.constantFrom(undefined, "fr", "en"),
      title: text,
      language: fc.constantFrom("fr", "en", "es", "de", "it"),
      entries: fc.array(entry, { minLength: 1 }),
      duel: fc.constantFrom(true, undefined),
      options: fc.record({
        lives: fc.option(fc.integer({ min: 1, max: 12 })),
        accents: fc.constantFrom("fold", "strict"),
        drawing: fc.constantFrom("gallows", "snowman", "flower"),
        shuffled: fc.boolean(),
        lowerCase: fc.boolean(),
        asksResults: fc.boolean(),
        help: fc.record({
          picture: offer,
          clue: offer,
          spokenWord: offer,
          firstLetter: fc.boolean(),
          nudge: fc.boolean(),
          write: fc.constantFrom(undefined, true),
          article: fc.constantFrom(undefined, true),
        }),
      }),
    });
    fc.assert(
      fc.property(lesson, (value) => {
        expect(parseLink(`https://ecole.example/${makeFragment(value).value}`).value).toEqual(value);
      }),
    );
  });

  test("keeps the items of corrected words, and translations only where the page would show them", () => {
    const lesson = {
      ...lessonOf([{ word: "or", translation: "gold" }, { word: "éléphant" }]),
      items: ["or", "éléfant"],
    };
    const opened = (interfaceLanguage) =>
      parseLink(makeFragment({ ...lesson, interfaceLanguage }).value).value;
    expect(opened("en")).toEqual({ ...lesson, interfaceLanguage: "en" });
    expect(opened("fr").entries).toEqual([{ word: "or" }, { word: "éléphant" }]);
  });

  test.each([`${FRAGMENT})`, `${FRAGMENT}%5D.`, FRAGMENT.replace("=", "%3D")])(
    "survives a message: %#",
    (link) => {
      expect(parseLink(link).value).toEqual(parseLink(FRAGMENT).value);
    },
  );

  test("cut or altered anywhere is refused", () => {
    for (let place = 0; place < FRAGMENT.length; place++) {
      expect(parseLink(FRAGMENT.slice(0, place)).ok).toBe(false);
      for (const character of "Aa0_.") {
        const altered = FRAGMENT.slice(0, place) + character + FRAGMENT.slice(place + 1);
        expect(parseLink(altered).ok).toBe(altered === FRAGMENT);
      }
    }
  });

  test.each([
    ["https://ecole.example/", "not-a-link"],
    [FRAGMENT.replace("=3.", "=4."), "newer"],
    [`#play=1.${"A".repeat(100_000)}`, "too-large"],
    [sealed(deflateSync(new Uint8Array(20_000_000))), "too-large"],
    [sealed(deflateSync(Buffer.from("fr\t99\tfold\tgallows\t0000\nchat"))), "damaged"],
    [sealed(deflateSync(Buffer.from("fr\t9\tfold\tgallows\t0000\nch\x1bat"))), "damaged"],
  ])("%# is refused with its reason", (link, problem) => {
    expect(parseLink(link)).toEqual({ ok: false, problem });
  });

  test("of random bytes is refused, never thrown", () => {
    fc.assert(
      fc.property(
        fc.uint8Array(),
        fc.boolean(),
        (bytes, isDeflated) => !parseLink(sealed(isDeflated ? deflateSync(bytes) : bytes)).ok,
      ),
      { numRuns: 500 },
    );
  });

  test("is not made for a list that it could not open", () => {
    expect(makeFragment(lessonOf(Array(200_000).fill({ word: "lapin" })))).toEqual({
      ok: false,
      problem: "too-large",
    });
  });

  test("knows when it leads nowhere for pupils", () => {
    const local = ["http://localhost:7363/", "http://127.0.0.1/", "http://[::1]/", "file:///pendu.html"];
    expect([...local, "http://ecole.example/", "https://127.ecole.example/"].filter(isLocal)).toEqual(local);
    expect(linkTo("https://ecole.example/p/#/lists", "#play=1")).toBe("https://ecole.example/p/#play=1");
  });
});

const MEDIUM = await selectWords(readWordFile, { language: "fr", level: "medium" });

describe("a QR code", () => {
  const words = MEDIUM.filter((_, index) => index % 37 === 0);
  const linkOf = (entries) => `https://ecole-primaire.example/pendu/${makeFragment(lessonOf(entries)).value}`;

  test("of 30 words with 25-character clues is of version 22 or less, and decodes", () => {
    const link = linkOf(words.slice(0, 30).map(({ word, clue }) => ({ word, clue: clue.slice(0, 25) })));
    const rows = qrCode(link);
    const size = rows.length * 3;
    const pixels = Uint8ClampedArray.from({ length: size * size * 4 }, (_, index) => {
      const pixel = Math.floor(index / 4);
      return rows[Math.floor(pixel / size / 3)][Math.floor((pixel % size) / 3)] ? 0 : 255;
    });
    const decoded = jsQR(pixels, size, size);
    expect(decoded.data).toBe(link);
    expect(decoded.version).toBeLessThanOrEqual(22);
  });

  test("holds them with their pictures and genders too, in a lesson that asks for results", async () => {
    const pictured = await selectWords(readWordFile, { language: "fr", level: "easy", pictured: true });
    const entries = pictured
      .filter((_, index) => index % 11 === 0)
      .slice(0, 30)
      .map(({ word, clue, picture, gender }) => ({ word, clue: clue.slice(0, 25), picture, gender }));
    const options = { ...DEFAULT_LESSON_OPTIONS, asksResults: true };
    const lesson = { ...lessonOf(entries), id: "1x7kq2z", interfaceLanguage: "fr", options };
    expect(entries).toHaveLength(30);
    expect(qrCode(`https://ecole-primaire.example/pendu/${makeFragment(lesson).value}`)).toBeDefined();
  });

  test.each(["first", "easy", "medium"])("holds any 20 of our %s words, whole", async (level) => {
    const all = await selectWords(readWordFile, { language: "fr", level });
    for (let start = 0; start < 20; start++) {
      const picked = Array.from(
        { length: 20 },
        (_, place) => all[shuffledIndex(`${start}`, all.length, place)],
      );
      const entries = picked.map((entry) => ({ ...entry, theme: undefined }));
      const lesson = {
        ...lessonOf(entries),
        id: "1x7kq2z-1uz0hs5",
        version: 1,
        classTag: "1nbcgnx",
        interfaceLanguage: "fr",
      };
      expect(qrCode(`https://ecole-primaire.example/pendu/${makeFragment(lesson).value}`)).toBeDefined();
    }
  });

  test("is not offered past version 25", () => {
    expect(qrCode(linkOf(words))).toBeUndefined();
  });
});

test("markup in a lesson never reaches its HTML file", async () => {
  const lesson = { ...lessonOf([{ word: "</script>", clue: '"><img src=x>$&' }]), title: "<b>" };
  const file = (await makeLessonFile('<meta name="pendu-lesson" content="">', lesson, readWordFile)).value;
  const [, fragment] = /^<meta name="pendu-lesson" content="([\w#=.-]+)">$/.exec(file);
  expect(parseLink(fragment).value).toEqual(lesson);
});

test("files are embedded at the very end of the body", () => {
  expect(embedFiles('"</body>"</body>', [{ path: "a.bin", base64: "QQ==" }])).toBe(
    '"</body>"<script type="text/plain" id="file:a.bin">QQ==</script>\n</body>',
  );
});
