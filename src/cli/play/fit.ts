/** Fitting text into a terminal's columns and rows. */

/** Breaks between parts where it can, and inside one that is too long by itself. */
export function wrap(parts: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const part of parts.flatMap(
    (whole) => whole.match(new RegExp(`.{1,${Math.max(width, 1)}}`, "gu")) ?? [],
  )) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + separator.length + part.length <= width)
      lines[lines.length - 1] += separator + part;
    else lines.push(part);
  }
  return lines;
}

export function prose(sentences: readonly string[], width: number): string[] {
  return sentences.flatMap((sentence) =>
    // A line that fits keeps its spaces, which may align it with the one above.
    sentence !== "" && sentence.length <= width ? sentence : wrap(sentence.split(" "), " ", width),
  );
}

export interface Block {
  readonly lines: readonly string[];
  /** The lower, the sooner it gets room. */
  readonly rank: number;
  /** Cut at its start, as a field is, so that what is being typed shows. */
  readonly keepsEnd?: boolean;
}

/** The blocks in their order, in so many rows: each gets one row, by rank, before any gets the rest of its own. */
export function squeeze(blocks: readonly Block[], rows: number): string[] {
  const ranked = blocks.filter(({ lines }) => lines.length > 0).sort((a, b) => a.rank - b.rank);
  const heights = new Map<Block, number>();
  let spare = rows - ranked.length;
  for (const block of ranked.slice(0, rows)) {
    const extra = Math.max(0, Math.min(spare, block.lines.length - 1));
    heights.set(block, 1 + extra);
    spare -= extra;
  }
  return blocks.flatMap((block) => cut(block, heights.get(block) ?? 0));
}

function cut({ lines, keepsEnd }: Block, height: number): readonly string[] {
  if (height >= lines.length || height === 0) return lines.slice(0, height);
  return keepsEnd ? lines.slice(-height) : [...lines.slice(0, height - 1), `${lines[height - 1]}…`];
}
