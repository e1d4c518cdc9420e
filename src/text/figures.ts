// Figures that are written alike in every language.

/** « 5 h 07 min », or « 7 min » in the last hour. */
export function duration(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return hours === 0 ? `${minutes} min` : `${hours} h ${String(minutes % 60).padStart(2, "0")} min`;
}

/** Places in a word, counted from 1. */
export function numbered(places: readonly number[]): string {
  return places.map((place) => place + 1).join(", ");
}

/** Never rounds a chance to a certainty. */
export function percentage(share: number): string {
  if (share > 0 && share < 0.01) return "< 1";
  return share > 0.99 && share < 1 ? "> 99" : String(Math.round(share * 100));
}
