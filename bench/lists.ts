import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { decodeText } from "../src/lists/formats/encoding.js";
import { readList } from "../src/lists/read.js";
import { FRENCH_LIST } from "./measure.js";

const THIS_FILE = fileURLToPath(import.meta.url);
const CHILD_FLAG = "--load-standard-input";
const RUNS = 5;

interface Measure {
  readonly entries: number;
  readonly milliseconds: number;
  readonly megabytes: number;
}

/** From bytes to entries, each time in a new process, so that the peak memory is that of one load. */
export async function benchLists(): Promise<void> {
  if (!existsSync(FRENCH_LIST)) {
    console.log(`Word lists: skipped, since ${FRENCH_LIST} is absent (Debian package wfrench).`);
    return;
  }
  const lines = readFileSync(FRENCH_LIST, "utf8").trimEnd().split("\n");
  console.log(`Word lists: ${FRENCH_LIST}, median time and highest peak memory of ${RUNS} runs`);
  for (const part of [lines.filter((_, index) => index % 10 === 0), lines]) {
    const input = part.join("\n");
    const measures = Array.from({ length: RUNS }, () => measureInChild(input));
    const median = measures.toSorted((first, second) => first.milliseconds - second.milliseconds)[RUNS >> 1];
    const peak = Math.max(...measures.map(({ megabytes }) => megabytes));
    console.log(`  ${part.length} lines, ${median?.entries} entries: ${median?.milliseconds} ms, ${peak} MB`);
  }
}

function measureInChild(input: string): Measure {
  const output = execFileSync(process.execPath, ["--import", "tsx", THIS_FILE, CHILD_FLAG], { input });
  return JSON.parse(output.toString());
}

async function measure(bytes: Uint8Array): Promise<Measure> {
  const start = performance.now();
  const read = await readList(bytes, decodeText, { language: "fr", toPlay: {} });
  if (!read.ok) throw new Error("the list could not be read");
  return {
    entries: read.value.entries.length,
    milliseconds: Math.round(performance.now() - start),
    megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

if (process.argv.includes(CHILD_FLAG)) console.log(JSON.stringify(await measure(readFileSync(0))));
