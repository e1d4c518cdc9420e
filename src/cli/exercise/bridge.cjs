// Runs a student's JavaScript for the checker: bridge.cjs game|functions FILE SEED. It judges nothing.
// Its messages are JSON between two NUL characters, in the midst of the program's own output.
// `modules.json` holds the student's files, as `scripts.ts` has prepared them.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const timers = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const { inspect } = require("node:util");
const vm = require("node:vm");

const [mode, entry, seed] = process.argv.slice(2);
const isGame = mode === "game";
const [LOAD_SECONDS, TURN_SECONDS, CALL_SECONDS, MOST_OUTPUT] = [3, 2, 0.5, 200_000];
const sources = JSON.parse(fs.readFileSync(path.join(__dirname, "modules.json"), "utf8"));
const { readSync, writeSync, openSync, closeSync, readFileSync } = fs;
const { exit } = process;
const modules = new Map();
const problems = [];

/** Takes control back from the student's code. */
const STOP = Symbol("stop");

const secondsUsed = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** What one stretch of the student's code has used: a call, or the time between two inputs. */
const newRun = (seconds) => ({ deadline: secondsUsed() + seconds, ticks: 0, printed: 0 });
let run = newRun(LOAD_SECONDS);

function emit(text) {
  let rest = Buffer.from(text);
  while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
}

const send = (message) => emit(`\0${JSON.stringify(message)}\0`);

/** The checker sends one short line, then waits. */
function receive() {
  const buffer = Buffer.alloc(65536);
  return buffer.toString("utf8", 0, readSync(0, buffer) || exit(0));
}

function place(stack) {
  for (const frame of String(stack).split("\n")) {
    const file = Object.keys(sources).find((known) => frame.includes(`${known}:`));
    if (file) return { file: sources[file].name, line: Number.parseInt(frame.split(`${file}:`)[1], 10) };
  }
  return {};
}

function finish(problem) {
  send({ problem });
  exit(0);
}

function stop(kind, where = place(new Error().stack)) {
  run.problem ??= { kind, ...where };
  if (isGame) finish(run.problem);
  throw STOP;
}

/** Starts each turn of each loop. It throws again and again, so that a `catch` cannot hold on. */
function tick(file, line) {
  if (run.problem) throw STOP;
  run.ticks += 1;
  if (run.lateLoops) {
    const loop = run.lateLoops.get(file + line) ?? { file, line, turns: 0 };
    run.lateLoops.set(file + line, { ...loop, turns: loop.turns + 1 });
    if (run.ticks < 2000 && secondsUsed() < run.deadline + 1) return;
    // The loops inside the endless one turn more often than it does.
    const [endless] = [...run.lateLoops.values()].sort((a, b) => a.turns - b.turns || a.line - b.line);
    stop(run.printed > MOST_OUTPUT ? "flood" : "loop", endless);
  } else if (run.ticks % 64 === 0) {
    // An array that grows for ever would fill the memory before the time is up.
    const isLate = run.ticks > 1e7 || run.printed > MOST_OUTPUT || secondsUsed() > run.deadline;
    if (isLate) Object.assign(run, { lateLoops: new Map(), ticks: 0 });
  }
}

function describe(error) {
  const kind = /à écrire|not implemented|^todo/i.test(error?.message) ? "unwritten" : "crash";
  return run.problem ?? { kind, ...place(error?.stack), detail: String(error).split("\n")[0] };
}

function caught(error) {
  if (isGame) finish(describe(error));
  problems.push(describe(error));
  run = newRun(TURN_SECONDS);
}

function print(text) {
  run.printed += text.length;
  if (isGame && run.printed <= MOST_OUTPUT) emit(String(text).replaceAll("\0", ""));
  return text.length;
}

function ask(question = "") {
  print(question);
  if (!isGame) stop("input");
  send({ waiting: true });
  const line = receive();
  run = newRun(TURN_SECONDS);
  return line;
}

const prompt = (question) => ask(question).trimEnd();
const isYes = (question) => /^[oy]/.test(prompt(question));
/** These read the terminal itself, which is not there. */
const STAND_INS = {
  "prompt-sync": () => prompt,
  "readline-sync": { question: prompt, keyIn: prompt, prompt, keyInYN: isYes, keyInYNStrict: isYes },
};

function replaceTheWorld() {
  let state = Number(seed);
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
  const write = (chunk, _, done) => done(null, print(chunk));
  const streams = { stdin: new Readable({ read() {} }), stdout: new Writable({ write }) };
  streams.stdout.fd = 1;
  Object.assign(streams.stdin, { fd: 0, setRawMode() {}, ref() {}, unref() {} });
  for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value });
  Object.assign(process, { argv: [process.execPath, isGame ? entry : __filename], exit: () => stop("exit") });

  let typed = Buffer.alloc(0);
  const isKeyboard = (file) => [0, "/dev/stdin", "/dev/tty"].includes(file);
  Object.assign(fs, {
    openSync: (file, ...rest) => (isKeyboard(file) ? 0 : openSync(file, ...rest)),
    closeSync: (file) => file === 0 || closeSync(file),
    writeSync: (file, data, ...rest) => (file === 1 ? print(data) : writeSync(file, data, ...rest)),
    readFileSync: (file, ...rest) =>
      isKeyboard(file)
        ? stop(isGame ? "unsupported" : "input", { ...place(new Error().stack), detail: "readFileSync(0)" })
        : readFileSync(file, ...rest),
    readSync(file, buffer, ...rest) {
      if (file !== 0) return readSync(file, buffer, ...rest);
      if (typed.length === 0) typed = Buffer.from(ask());
      const [offset, length = buffer.length] = rest;
      const count = typed.copy(buffer, Number(offset) || 0, 0, length);
      typed = typed.subarray(count);
      return count;
    },
  });

  // Pauses keep their order, but take no time.
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (action, delay, ...rest) => setTimeout(action, (delay ?? 0) / 1000, ...rest);
  timers.setTimeout = async (_, value) => value;
  Object.assign(globalThis, { prompt, alert: console.log, confirm: isYes });
}

/** Settles when the program has nothing left to do but wait for the keyboard. */
let interrupt;
const interrupted = new Promise((_, reject) => {
  interrupt = reject;
});
interrupted.catch(() => undefined);

function load(file) {
  if (modules.has(file)) return modules.get(file);
  const { name, code, imports, original, isModule, problem } = sources[file];
  const module = { exports: {}, filename: file };
  modules.set(file, module);
  if (problem && isGame) finish(problem);
  if (problem) problems.push(problem);
  const require = (wanted) => {
    if (imports[wanted]) return load(imports[wanted]).exports;
    if (Object.hasOwn(STAND_INS, wanted)) return STAND_INS[wanted];
    return Module.createRequire(original)(wanted);
  };
  require.main = isGame ? modules.get(entry) : undefined;
  const [dirname, url] = [path.dirname(file), pathToFileURL(file).href];
  const hooks = {
    meta: { url, dirname, filename: file, main: require.main === module },
    tick: (line) => tick(name, line),
    race: (promise) => Promise.race([promise, interrupted]),
    caught,
    module,
    require,
    isGoing: () => problems.length === 0,
  };
  const head = `(exports, require, module, __filename, __dirname, __pendu) => ${isModule ? "async " : ""}() => {`;
  const body = vm.runInThisContext(`${head}${code}\n}`, { filename: file });
  const start = body(module.exports, require, module, file, dirname, hooks);
  // As in any ES module, what it imports has run to its end first.
  const afterImports = async () => {
    for (const other of Object.values(imports)) {
      const isNew = !modules.has(other);
      const { ready } = load(other);
      if (isNew && ready) await ready;
    }
    await start();
  };
  if (isModule) module.ready = afterImports();
  else start();
  return module;
}

async function serve() {
  const functions = new Map();
  for (const [file, { exports, lookUp }] of [...modules].reverse()) {
    const found = sources[file].names.map((name) => [name, lookUp?.(name)]);
    for (const [name, value] of [...Object.entries({ ...exports?.default, ...exports }), ...found]) {
      if (typeof value === "function") functions.set(name, value);
    }
  }
  const defined = [...functions].map(([name, value]) => {
    const text = String(value).replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
    // `length` stops at the first parameter that has a default.
    const parameters = /^[^(=]*\(([^)]*)/
      .exec(text)?.[1]
      .split(",")
      .filter((one) => one.trim()).length;
    return { name, parameters: parameters ?? value.length, isEmpty: /^[^{]*\{\s*\}$/.test(text) };
  });
  const unparsed = Object.values(sources).flatMap((source) => source.unparsed);
  send({ functions: defined, unparsed, problem: problems[0] });
  while (true) {
    const { name, args } = JSON.parse(receive());
    // A function that is given nothing may have a whole dictionary to read.
    run = newRun(args.length > 0 ? CALL_SECONDS : LOAD_SECONDS);
    try {
      const value = await Promise.race([functions.get(name)(...args), stalled()]);
      if (run.problem) throw STOP;
      const shown = inspect(value, { breakLength: Infinity })
        .replace(/(?<=\[) | (?=\])/g, "")
        .slice(0, 200);
      send({
        value,
        shown: shown.includes('"') ? shown : shown.replaceAll("'", '"'),
        printed: run.printed > 0,
      });
    } catch (error) {
      send({ problem: describe(error) });
    }
  }
}

let onIdle;
/** Fails when a call has nothing left to do but wait for the keyboard. */
const stalled = () =>
  new Promise((_, reject) => {
    onIdle = () => {
      run.problem = { kind: "input" };
      reject(STOP);
    };
  });

const isListening = () =>
  process.stdin.readableFlowing === true || process.stdin.listenerCount("readable") > 0;

replaceTheWorld();
process.on("uncaughtException", caught);
// Node has run out of things to do: either the program waits for a line, or it is over.
process.on("beforeExit", () => {
  setImmediate(() => {
    if (onIdle) return onIdle();
    if (isGame) return isListening() ? process.stdin.push(ask()) : finish();
    if (isListening()) problems.push({ kind: "input" });
    interrupt(STOP);
    process.stdin.push(null);
    setImmediate(serve);
  });
});
Promise.resolve()
  .then(() => load(entry).ready)
  .catch(caught);
