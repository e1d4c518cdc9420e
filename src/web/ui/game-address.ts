import { useLayoutEffect } from "preact/hooks";
import { recall, remember } from "../platform/tab-memory.js";

export const HOME = "#/";

/** Enough to get past the few games that may have ended since. */
const GAMES_REMEMBERED = 4;

export function currentAddress(): string {
  return location.hash || HOME;
}

function gamesOtherThan(address: string): string[] {
  return recall().gameAddresses?.filter((other) => other !== address) ?? [];
}

export function forgetGameAddress(address: string): void {
  remember({ gameAddresses: gamesOtherThan(address) });
}

/** Marks this screen as a game to come back to, unless there is nothing to play in it. */
export function useGameAddress(isFinished: boolean = false): void {
  const address = currentAddress();
  useLayoutEffect(() => {
    if (isFinished) forgetGameAddress(address);
    else remember({ gameAddresses: [address, ...gamesOtherThan(address)].slice(0, GAMES_REMEMBERED) });
  }, [address, isFinished]);
}

/** Where « Retour au jeu » leads: the last game shown, which may be a link that a pupil cannot type again. */
export function lastGameAddress(): string {
  return gamesOtherThan(currentAddress())[0] ?? HOME;
}
