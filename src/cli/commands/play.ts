import type { Call } from "../arguments.js";
import { holdWarnings } from "../output.js";
import { playPlain } from "../play/plain.js";
import { startPlay } from "../play/start.js";
import { makeServices, openVault, thinkHere, thinkInWorker } from "../services.js";

/** Picks one of the three presentations of a game. */
export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (flags.json) {
    const { playJson } = await import("../play/json.js");
    return playJson(await startPlay(call, makeServices(thinkHere)), flags);
  }
  if (!isTerminal || flags.plain || flags["no-drawing"] || flags.review) {
    return playPlain(await startPlay(call, makeServices(thinkHere, openVault(language))), flags);
  }
  const { playLive } = await import("../play/live.js");
  const warnings = holdWarnings();
  return playLive(await startPlay(call, makeServices(thinkInWorker, openVault(language))), warnings);
}
