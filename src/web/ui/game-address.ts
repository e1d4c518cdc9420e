import { useLayoutEffect } from "preact/hooks";
import { recall, remember } from "../platform/tab-memory.js";

export const HOME = "#/";

function otherGames(): string[] {
  return recall().gameAddresses?.filter((address) => address !== (location.hash || HOME)) ?? [];
}

/** Marks this screen as a game to come back to, until nothing is left to play in it. */
export function useGameAddress(isFinished: boolean = false): void {
  useLayoutEffect(() => {
    const before = otherGames().slice(0, 1);
    remember({ gameAddresses: isFinished ? before : [location.hash || HOME, ...before] });
  }, [isFinished]);
}

/** Where « Retour au jeu » leads: the last game shown, which may be a link that a pupil cannot type again. */
export function lastGameAddress(): string {
  return otherGames()[0] ?? HOME;
}

/** To be called on the way home, which then shows the first screen unless a game has been started there. */
export function askForOpening(): void {
  remember({ roundId: undefined, wantsOpening: true });
}
