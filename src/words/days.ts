/** A day is its local calendar date, `2027-03-28`. Counting them in UTC keeps clock changes out of it. */
const DAY_IN_MS = 86_400_000;
const MINUTE_IN_MS = 60_000;

export function dayOf(moment: Date): string {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** `Date.parse` alone would take the 30th of February for a day in March. */
export function isDay(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_IN_MS;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_IN_MS).toISOString().slice(0, 10);
}

/** Rounded up, so that it is never 0. A day on which the clocks change has an hour more or less. */
export function minutesToMidnight(moment: Date): number {
  const midnight = new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1);
  return Math.ceil((midnight.getTime() - moment.getTime()) / MINUTE_IN_MS);
}
