import { chmodSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { file, pendu, scratch, start } from "./run.js";

async function serve(options) {
  const { output } = start("web --port 0 --no-open", options);
  await vi.waitFor(() => expect(output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/), 20_000);
  const { port } = new URL(output.stdout);
  /** Sends the request as it is written, which no HTTP client would for some of them. */
  async function statusOf(line, header = "Accept: */*") {
    const socket = connect(port, "127.0.0.1");
    socket.write(`${line} HTTP/1.1\r\nHost: pendu\r\nConnection: close\r\n${header}\r\n\r\n`);
    return Number(
      Buffer.concat(await socket.toArray())
        .toString()
        .split(" ")[1],
    );
  }
  return { port, statusOf };
}

test("pendu web serves the page and nothing else, and says when its port is busy", async () => {
  const { port, statusOf } = await serve();
  const statuses = {
    "/": 200,
    "/?from=class": 200,
    "/guide": 200,
    "/icon.svg": 200,
    "/words/": 404,
    "/../cli/pendu.cjs": 403,
    "/%2e%2e/%2e%2e/package.json": 403,
  };
  for (const [path, status] of Object.entries(statuses))
    expect(await statusOf(`GET ${path}`), path).toBe(status);
  expect(pendu(`web --no-open --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("déjà utilisé"),
  });
});

test("a malformed request gets its answer, and the class plays on", async () => {
  const { statusOf } = await serve();
  const requests = [
    ["GET /", "Range: bytes=10-5", 416],
    ["GET /", "Range: bytes=99999999-", 416],
    ["GET /", "Range: bytes=0-0", 206],
    ["GET /", "Range: bytes=-5", 206],
    ["GET /", "Range: lines", 200],
    ["GET /", "If-Modified-Since: never", 200],
    ["GET /", "no colon", 400],
    ["GET /%", undefined, 400],
    ["GET /%00", undefined, 400],
    ["GET /index.html/more", undefined, 404],
    ["GET http://[", undefined, 404],
    ["OPTIONS *", undefined, 404],
    ["HEAD /", undefined, 200],
  ];
  for (const [line, header, status] of requests)
    expect(await statusOf(line, header), `${line} ${header}`).toBe(status);
});

test("a file that goes while the server runs, as in an upgrade, is merely not found", async () => {
  const copy = scratch();
  for (const path of ["cli", "web/index.html", "web/icon.svg"])
    cpSync(`dist/${path}`, join(copy, path), { recursive: true });
  const { statusOf } = await serve({ command: join(copy, "cli/pendu.cjs") });
  rmSync(join(copy, "web/icon.svg"));
  expect([await statusOf("GET /icon.svg"), await statusOf("GET /")]).toEqual([404, 200]);
});

test.runIf(process.platform === "linux")("pendu web opens the browser at its address", async () => {
  const opener = file("xdg-open", '#!/bin/sh\necho "$1" > "$0.url"\n');
  chmodSync(opener, 0o755);
  const { output } = start("web --port 0", { env: { PATH: dirname(opener) } });
  await vi.waitFor(
    () => expect([readFileSync(`${opener}.url`, "utf8")]).toEqual([output.stdout || "an address"]),
    20_000,
  );
});

test.each([
  ["--base https://ecole.test/", "--export FICHIER.html"],
  ["--base https://ecole.test/ --export SCRATCH/site", "--export FICHIER.html"],
  ["--base http://localhost:7363/ --export SCRATCH/pendu.html", "que sur cet ordinateur"],
])("pendu web %s is refused, and writes nothing", (flags, reason) => {
  const folder = scratch();
  const { status, stderr } = pendu([
    "web",
    ...flags.split(" ").map((flag) => flag.replace("SCRATCH", folder)),
  ]);
  expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(reason), []]);
});
