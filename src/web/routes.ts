import type { ComponentType } from "preact";
import { LINK_PREFIX } from "../share/address.js";

type Screen = ComponentType<{ fragment: string }>;

/** Each screen has an address, so Back and reload need no code. */
const ROUTES: readonly (readonly [RegExp, () => Promise<Screen>])[] = [
  [/^#\/modes$/, async () => (await import("./screens/modes.js")).ModesScreen],
  [/^#\/settings$/, async () => (await import("./screens/settings.js")).SettingsScreen],
  [/^#\/stats$/, async () => (await import("./screens/statistics.js")).StatisticsScreen],
  [/^#\/credits$/, async () => (await import("./screens/credits.js")).CreditsScreen],
  [/^#\/daily$/, async () => (await import("./screens/daily.js")).DailyScreen],
  [/^#\/duel(\/play)?$/, async () => (await import("./screens/duel.js")).DuelScreen],
  [/^#\/duel\/reply$/, async () => (await import("./screens/duel.js")).ReplyScreen],
  [/^#\/album(\/|$)/, async () => (await import("./screens/album.js")).AlbumScreen],
  [/^#\/god(\/play)?$/, async () => (await import("./screens/god.js")).GodScreen],
  [/^#\/revise(\/|$)/, async () => (await import("./screens/revise.js")).ReviseScreen],
  [/^#\/solve$/, async () => (await import("./screens/solve.js")).SolveScreen],
  [/^#\/lists(\/|$)/, async () => (await import("./lists/routes.js")).ListRoutes],
  [/^#(\/(results|classes)(\/|$)|results?=)/, async () => (await import("./results/routes.js")).ResultRoutes],
  [/^#(tablet=|\/tablet$)/, async () => (await import("./lesson/tablet.js")).TabletScreen],
  // Anything else that is not a screen's address is a link, perhaps cut short, and gets its message.
  [new RegExp(`^(${LINK_PREFIX}|#[^/])`), async () => (await import("./screens/link.js")).LinkScreen],
];

/** The screen at this address, if there is one. */
export async function loadScreen(fragment: string): Promise<Screen | undefined> {
  return ROUTES.find(([pattern]) => pattern.test(fragment))?.[1]();
}
