import type { Call } from "../arguments.js";
import { holdWarnings } from "../output.js";
import { openMatch } from "../play/match.js";
import { makeServices, openVault, thinkHere, thinkInWorker } from "../services.js";

/** Picks one of the three presentations of a match. */
export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (flags.json) {
    const { playJson } = await import("../play/json.js");
    return playJson(await openMatch(call, makeServices(thinkHere)));
  }
  if (!isTerminal || flags.plain || flags["no-drawing"] || flags.review) {
    const { playPlain } = await import("../play/plain.js");
    return playPlain(await openMatch(call, makeServices(thinkHere, openVault(language))), flags);
  }
  const { playLive } = await import("../play/live.js");
  const warnings = holdWarnings();
  return playLive(await openMatch(call, makeServices(thinkInWorker, openVault(language))), warnings);
}
