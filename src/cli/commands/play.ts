import { GAME_TEXT } from "../../text/game.js";
import type { Call } from "../arguments.js";
import { holdWarnings, print, warn } from "../output.js";
import { playPlain } from "../play/plain.js";
import { startPlay } from "../play/start.js";
import { makeServices, openVault, thinkHere, thinkInWorker } from "../services.js";

/** Picks one of the three presentations of a game. */
export async function run(call: Call): Promise<void> {
  const { flags, language } = call;
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  const isLive = isTerminal && !(flags.json || flags.plain || flags["no-drawing"] || flags.review);
  // A program's games are not the player's, but a revision is nothing without the history.
  const vault = flags.json && !flags.revise ? undefined : openVault(language);
  const warnings = isLive ? holdWarnings() : [];
  const play = await startPlay(call, makeServices(isLive ? thinkInWorker : thinkHere, vault));
  if (!play) return (flags.json ? warn : print)(GAME_TEXT[language].nothingDue);
  if (flags.json) return (await import("../play/json.js")).playJson(play, flags);
  return isLive ? (await import("../play/live.js")).playLive(play, warnings) : playPlain(play, flags);
}
