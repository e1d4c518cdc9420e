import { createHash } from "node:crypto";
import {
  appendFileSync,
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { file, pendu, scratch, shell } from "./run.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const share = (path, options) =>
  pendu(["share", "--list", file("a.txt", "chat\n"), "--html", path], [], options);
const refusal = (cause) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
const busyDisk = (failures) => ({
  NODE_OPTIONS: "--import ./tests/terminal/busy-disk.js",
  RENAME_FAILURES: String(failures),
});

describe("a page as one file", () => {
  test("replaces its own kind alone", () => {
    const [lesson, game] = ["lesson.html", "game.html"].map((name) => join(scratch(), name));
    for (let time = 0; time < 2; time++)
      expect([share(lesson).status, pendu(["web", "--export", game]).status]).toEqual([0, 0]);
    expect(share(game)).toMatchObject(refusal("serait écrasé"));
    expect(pendu(["web", "--export", lesson])).toMatchObject(refusal("serait écrasé"));
    expect(share(file("notes.html", `<h1>Notes</h1>${read(lesson)}`))).toMatchObject(
      refusal("serait écrasé"),
    );
  });

  test("waits for a rename that is refused for a moment, and gives up on a lasting refusal", () => {
    const folder = scratch();
    expect(share(join(folder, "a.html"), { env: busyDisk(5) }).status).toBe(0);
    expect(share(join(folder, "b.html"), { env: busyDisk(Infinity) })).toMatchObject(refusal("Accès refusé"));
    expect(readdirSync(folder)).toEqual(["a.html"]);
  });
});

test("saves also wait for a rename that is refused for a moment", () => {
  const home = scratch();
  expect(pendu("--daily", "w", { home, env: busyDisk(5) }).stderr).toBe("");
  expect(pendu("--daily", "w", { home }).stdout).toContain("déjà essayé W");
});

describe("a backup", () => {
  const exportTo = (path, home) => pendu(["stats", "--export", path], [], { home });

  function backedUp() {
    const [home, path] = [scratch(), join(scratch(), "pendu.json")];
    pendu("--word a", "a", { home });
    expect(exportTo(path, home).status).toBe(0);
    return { home, path };
  }

  function expectRefusal(path, home, cause) {
    const before = read(path);
    expect(exportTo(path, home)).toMatchObject(refusal(cause));
    expect(read(path)).toBe(before);
  }

  test("replaces an earlier one that it includes", () => {
    const { home, path } = backedUp();
    pendu("--word ou", "ou", { home });
    expect(exportTo(path, home).status).toBe(0);
    expect(pendu(["stats", "--import", path]).stdout).toContain("2 parties");
  });

  test("leaves one that holds more, until that is imported", () => {
    const [home, path] = [scratch(), file("pendu.json", read("tests/fixtures/v1/export.json"))];
    expectRefusal(path, home, "--import");
    expect(readdirSync(home)).toEqual([]);
    pendu("--word a", "a", { home });
    expectRefusal(path, home, "--import");
    pendu(["stats", "--import", path], [], { home });
    expect([exportTo(path, home).status, exportTo(path, home).status]).toEqual([0, 0]);
  });

  test.each([
    ['{"version":99,"format":"pendu-backup"}', "plus récente"],
    ['{"version":1,"format":"pendu-backup","history":[{"id":', "serait écrasé"],
    ["Penser au pendu-backup", "serait écrasé"],
  ])("leaves a file that holds %s", (content, cause) => {
    expectRefusal(file("pendu.json", content), scratch(), cause);
  });

  test("is not written without data that is unreadable or newer", () => {
    const { home, path } = backedUp();
    appendFileSync(join(home, "history.jsonl"), '{"version":99}\n');
    expectRefusal(path, home, "plus récente");
    const unreadable = scratch();
    mkdirSync(join(unreadable, "history.jsonl"));
    expectRefusal(path, unreadable, "Impossible de lire");
    expect(exportTo(`${path}.new`, unreadable)).toMatchObject(refusal("Impossible de lire"));
  });

  test("is not replaced after the history was damaged", () => {
    const { home, path } = backedUp();
    writeFileSync(join(home, "history.jsonl"), "{oops");
    expectRefusal(path, home, "--import");
  });

  test.runIf(process.platform === "linux")("stays whole on a full disk", () => {
    const { home, path } = backedUp();
    const before = read(path);
    expect(shell(`ulimit -f 0; pendu stats --export "${path}"`, { home }).status).toBe(2);
    expect([readdirSync(dirname(path)), read(path)]).toEqual([["pendu.json"], before]);
  });
});

describe("a page as a folder", () => {
  const exportTo = (folder) => pendu(["web", "--export", folder]);

  test.each(["index.html", "guide.html", "sw.js", "icon.svg", "NOTICE.txt"])(
    "leaves someone's own %s, and writes nothing",
    (name) => {
      const path = file(name, "mine");
      expect(exportTo(dirname(path))).toMatchObject(refusal(`${name} : Ce fichier contient autre chose`));
      expect([readdirSync(dirname(path)), read(path)]).toEqual([[name], "mine"]);
    },
  );

  test("goes over itself, beside other files, but not over a file edited since", () => {
    const folder = dirname(file("lecon.html", "mine"));
    expect([exportTo(folder).status, exportTo(folder).status, read(folder, "lecon.html")]).toEqual([
      0,
      0,
      "mine",
    ]);
    appendFileSync(join(folder, "guide.html"), "<p>Pour les CE1</p>");
    expect(exportTo(folder)).toMatchObject(refusal("guide.html"));
    expect(read(folder, "guide.html")).toContain("Pour les CE1");
  });

  test("goes over an earlier release, whose service worker lists its files", () => {
    const folder = scratch();
    mkdirSync(join(folder, "words"));
    const listed = ["index.html", "guide.html", "player.html", "words/fr-easy.bin"].map((url) => {
      writeFileSync(join(folder, url), `earlier ${url}`);
      return { url, revision: createHash("md5").update(`earlier ${url}`).digest("hex") };
    });
    writeFileSync(join(folder, "sw.js"), `precache(${JSON.stringify(listed)})`);
    expect(exportTo(folder).status).toBe(0);
    for (const name of ["index.html", "guide.html", "sw.js"])
      expect(read(folder, name)).toBe(read("dist/web", name));
  });
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  // As on a disk that fills up, the first write is cut short and only the next one fails.
  const SMALL_DISK = "ulimit -f 8";

  test("a write that is cut short leaves the earlier file whole, and no draft", () => {
    const cwd = dirname(file("a.txt", "loup\n"));
    share(join(cwd, "a.html"));
    const before = read(cwd, "a.html");
    expect(shell(`${SMALL_DISK}; pendu share --list a.txt --html a.html`, { cwd })).toMatchObject(
      refusal("taille permise"),
    );
    expect([readdirSync(cwd), read(cwd, "a.html")]).toEqual([["a.html", "a.txt"], before]);
  });

  test("a replaced file keeps its permissions and its symbolic link, and a pipe is written to", () => {
    const path = file("a.html", "");
    chmodSync(path, 0o660);
    symlinkSync(path, `${path}.link`);
    share(`${path}.link`);
    expect([statSync(path).mode & 0o777, lstatSync(`${path}.link`).isSymbolicLink()]).toEqual([0o660, true]);
    expect(read(path)).toContain("pendu-lesson");
    expect(shell("pendu stats --export /dev/stdout | cat").stdout).toContain('"pendu-backup"');
  });

  test.each([
    ["pendu words > /dev/full", "Le disque est plein"],
    ["pendu --word chat < /dev/null > /dev/full", "Le disque est plein"],
    [`${SMALL_DISK}; pendu words > out.txt`, "Le fichier dépasse"],
  ])("%s says why it failed", (script, cause) => {
    expect(shell(script, { cwd: scratch() })).toMatchObject(refusal(`Sortie standard : ${cause}`));
  });
});
