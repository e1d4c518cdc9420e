import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { chromiumOptions } from "../../scripts/chromium.js";
import { scratch } from "../terminal/run.js";

const PROGRAM = `import { newGame, play, view, type View } from "pendu";
import { cache } from "pendu/cours";
const seen: View = view(play(newGame("élève"), "e").game);
// @ts-expect-error: the types are real ones, not any
export const wrong: number = cache("or");
console.log(seen.pattern, wrong);
`;

// Without the variables that `npm run` sets, as in a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|INIT_CWD)/.test(name),
  ),
);
const run = (command, cwd, input = "") =>
  execSync(command, {
    cwd,
    input,
    encoding: "utf8",
    env: { ...env, PENDU_HOME: join(cwd, "home") },
    stdio: "pipe",
  });

function pack() {
  const folder = scratch();
  return join(folder, run(`npm pack --silent --pack-destination "${folder}"`, resolve(".")).trim());
}

function expectToPlay(command, cwd) {
  expect(
    run(`${command} --level dictionary --lives unlimited`, cwd, [..."abcdefghijklmnopqrstuvwxyz"].join("\n")),
  ).toContain("Félicitations");
}

test.each([
  ["the tarball", pack],
  ["the last commit, by its git URL,", () => `git+${pathToFileURL(resolve("."))}`],
])("%s installs, plays, and imports with its types", (_, source) => {
  const project = scratch();
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  writeFileSync(join(project, "program.ts"), PROGRAM);
  run(`npm install "${source()}"`, project);
  expectToPlay("npx --no-install pendu", project);
  run(`node "${resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext program.ts`, project);
  expect(run("node program.js", project)).toBe("É_È_E ..\n");
  expect(existsSync(join(project, "node_modules/pendu/NOTICE"))).toBe(true);
});

const WORDS_PROGRAM = `import { dailyWord, loadWords, type Word } from "pendu/words";
const first: Word[] = await loadWords({ language: "fr", level: "first", letters: "abeil" });
const forms = await loadWords({ language: "en", level: "dictionary", length: 3, letters: "zoo" });
// @ts-expect-error: there are no Spanish words
export const wrong = () => loadWords({ language: "es" });
console.log(first[0].picture, forms[0].word, (await dailyWord("en", "2026-12-01")).word);
`;

test("the tarball's words load in Node and, bundled, in a browser that fetches only those asked for", async () => {
  const project = scratch();
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  writeFileSync(join(project, "program.ts"), WORDS_PROGRAM);
  writeFileSync(join(project, "index.html"), '<script type="module" src="program.js"></script>');
  run(`npm install "${pack()}"`, project);
  run(`node "${resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext program.ts`, project);
  expect(run("node program.js", project)).toBe("🐝 zoo soldier\n");

  await build({ root: project, configFile: false, logLevel: "error" });
  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const fetched = [];
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    fetched.push(...(/\/((?:fr|en)-.*)-.{8}\.js$/.exec(pathname)?.slice(1) ?? []));
    return route.fulfill({ path: join(project, "dist", pathname) });
  });
  const [message] = await Promise.all([
    page.waitForEvent("console"),
    page.goto("http://localhost/index.html"),
  ]);
  expect(message.text()).toBe("🐝 zoo soldier");
  expect(fetched.sort()).toEqual(["en-catalog", "en-daily", "en-dictionary-3", "fr-easy"]);
});

test("pendu itself holds no word, and imports none", () => {
  const code = readdirSync("dist/lib").map((name) => readFileSync(join("dist/lib", name), "utf8"));
  expect(code.join("")).not.toMatch(/abeille|import\(|words\//);
});

test("the tarball holds whatever its pages point to, and examples that run once copied", async () => {
  const project = scratch();
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  run(`npm install "${pack()}"`, project);
  const installed = join(project, "node_modules/pendu");
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
  const targets = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    );
  expect(targets).toContain(join("examples/1-console.ts"));
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);

  cpSync(join(installed, "examples"), join(project, "examples"), { recursive: true });
  const tsx = `node "${resolve("node_modules/tsx/dist/cli.mjs")}"`;
  expect(run(`${tsx} examples/2-serie/main.ts or`, project, "o\nr\nn\n")).toContain("1 point");
  expect(run(`${tsx} examples/bot.ts`, project, "Léa: 1\n")).toContain("@Léa");
  expect(run("node examples/robot.js --word anse", project)).toContain("Gagné");
  await build({ root: join(project, "examples/4-fenetre"), configFile: false, logLevel: "error" });
});

test("npm run exemple starts a program or a page", async () => {
  expect(run("npm run --silent exemple 1 bonjour", resolve("."), [..."BAEOUTRNJ"].join("\n"))).toBe(
    readFileSync("tests/fixtures/expected/bonjour.txt", "utf8"),
  );
  expect(() => run("npm run --silent exemple 6", resolve("."))).toThrow("Choisissez un exemple");

  const server = spawn(process.execPath, ["scripts/example.js", "4"], { env: { ...env, BROWSER: "none" } });
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(url)).text()).toContain("Try !");
});

test("the tarball installs globally", () => {
  const prefix = scratch();
  run(`npm install --global --prefix "${prefix}" "${pack()}"`, prefix);
  expectToPlay(`"${join(prefix, process.platform === "win32" ? "pendu" : "bin/pendu")}"`, prefix);
});

test("npm start builds and plays in a folder with any name", () => {
  const clone = join(scratch(), "l'école (CE1 & CE2) 100% n°1");
  run(`git clone --quiet . "${clone}"`, resolve("."));
  expectToPlay("npm start --", clone);
});
