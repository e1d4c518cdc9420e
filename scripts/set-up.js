// Installs and builds whatever is missing or out of date. It is plain JavaScript with no dependency,
// since it runs before anything is installed. It prints to standard error, to leave the game's output clean.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const BUILD_INPUTS = ["src", "data", "scripts", "docs", "NOTICE", "package.json", "package-lock.json"];

/** @param {string} path @returns {string[]} the name, size and date of each file at or under it */
function describe(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describe(join(path, name)));
}

/**
 * Runs a command unless its stamp shows that it has already run on the same inputs.
 * @param {string} stampPath @param {string} inputs @param {string} message @param {string} command
 */
function refresh(stampPath, inputs, message, command) {
  const stamp = join(ROOT, stampPath);
  const digest = createHash("sha256").update(inputs).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(message);
  // `npm pack --dry-run` and `npm install --global` pass their flags down to every npm that they start.
  const env = { ...process.env, npm_config_dry_run: "false", npm_config_global: "false" };
  const { status } = command
    ? spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] })
    : { status: 0 };
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}

// After `npm install`, which runs this as `prepare`, the tools are already there.
const isJustInstalled =
  process.env.npm_lifecycle_event === "prepare" && existsSync(join(ROOT, "node_modules/vite"));
refresh(
  "node_modules/.stamp",
  readFileSync(join(ROOT, "package-lock.json"), "utf8"),
  "Installation…",
  isJustInstalled ? "" : "npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error",
);
refresh(
  "dist/.stamp",
  BUILD_INPUTS.flatMap((path) => describe(join(ROOT, path))).join("\n"),
  "Construction…",
  "npm run --silent build",
);
