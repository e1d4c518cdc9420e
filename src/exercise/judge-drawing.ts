import { newMemo } from "../strategy/memo.js";
import { broken, type Finding, settledTurns } from "./finding.js";
import { LIVES, type SeenGame, type SeenTurn } from "./reading.js";
import { colouredLinesOf, linesOf, wordingOf } from "./screen.js";

const UPRIGHT = /[|/\\│║┃█#]/;

interface Drawing {
  /** With its colours, since a part may be added by changing its colour alone. */
  readonly look: string;
  readonly ink: number;
}

/** The signs that start a line, up to any text that is printed beside them. O and X are the head and the eyes. */
const strokesOf = (line: string): string => line.replace(/(\p{L}{2}|[^\P{L}oOxX]|[1-9]).*/u, "").trimEnd();

function drawingOf(text: string, patternLine: number | undefined): Drawing | undefined {
  const coloured = colouredLinesOf(text);
  const rows = linesOf(text).map((line, at) => {
    const strokes = at === patternLine ? "" : strokesOf(line);
    const isDrawn = /[^\s\p{L}]/u.test(strokes) || /^\s+[oO0]$/.test(line);
    if (!isDrawn || /^\s*[[{]('|"|[\]}])/.test(line)) return undefined;
    return {
      strokes,
      look: (line === strokes ? coloured[at] : UPRIGHT.test(strokes) && line.replace(/\d/g, "")) || strokes,
    };
  });
  const isTall = rows.some(
    (row, at) => row && rows[at + 1] && UPRIGHT.test(row.strokes + rows[at + 1]?.strokes),
  );
  if (!isTall) return undefined;
  const drawn = rows.filter((row) => row !== undefined);
  return {
    look: drawn.map(({ look }) => look).join("\n"),
    ink: drawn.map(({ strokes }) => strokes.replace(/\s/g, "")).join("").length,
  };
}

const knownDrawings = newMemo<[Drawing | undefined]>(500);

function drawingAfter({ screen: { text }, patternLine }: SeenTurn): Drawing | undefined {
  return knownDrawings(`${patternLine} ${text}`, () => [drawingOf(text, patternLine)])[0];
}

function judgeGame(game: SeenGame, afterMisses: ReadonlySet<string | undefined>): Finding[] {
  const findings: Finding[] = [];
  const opening = game.screens[0]?.text ?? "";
  let previous = drawingOf(opening, linesOf(opening).lastIndexOf(game.layout.line));
  for (const turn of settledTurns(game)) {
    const drawing = drawingAfter(turn);
    const fail = (message: string): Finding[] => [broken("dessin", game, turn, message)];
    const which = `l'erreur n° ${turn.misses}`;
    if (turn.outcome !== "miss") {
      const hasGrown = drawing && previous && drawing.ink > previous.ink && afterMisses.has(drawing.look);
      if (hasGrown && turn.misses > 0 && !turn.isOver)
        return fail("Le dessin avance après une bonne lettre.");
      continue;
    }
    if (drawing && drawing.look === previous?.look) {
      return fail(
        `Le dessin ne change pas à ${which}.\nQuel dessin va avec quel nombre d'erreurs ? Les indices partent de 0.`,
      );
    }
    // The opening may have a title picture, and the last screen another layout.
    if (previous && turn.misses > 1 && turn.misses < LIVES && !turn.isOver) {
      if (!drawing) return fail(`Le dessin n'est pas affiché à ${which}.`);
      if (drawing.ink < previous.ink)
        return fail(
          `Le dessin perd des traits à ${which}.\nLes dessins sont-ils pris dans le bon ordre, à partir du premier ?`,
        );
      if (turn.misses === LIVES - 1) findings.push({ rule: "dessin", game });
    }
    previous = drawing;
  }
  return findings;
}

export function judgeDrawing(games: readonly SeenGame[]): Finding[] {
  const misses = games.flatMap(settledTurns).filter(({ outcome }) => outcome === "miss");
  const looks = new Set(misses.map((turn) => drawingAfter(turn)?.look));
  return games.flatMap((game) => judgeGame(game, looks));
}

/** True when the screens after misses differ by words, letters and numbers alone: not even an emoji stands for a drawing. */
export function drawsNothing(games: readonly SeenGame[]): boolean {
  const misses = games
    .flatMap(settledTurns)
    .filter(({ outcome, misses }) => outcome === "miss" && misses > 1 && misses < LIVES - 1);
  const gist = ({ lines, patternLine }: SeenTurn): string =>
    lines
      .filter((_, at) => at !== patternLine)
      .map((line) =>
        /lettre|propos|essay|tent[eé]e|utilis/i.test(line)
          ? ""
          : wordingOf(line) + line.replace(/[\p{L}\d\s,'"♥❤♡]/gu, ""),
      )
      .join("");
  return misses.length > 2 && !misses.some(drawingAfter) && new Set(misses.map(gist)).size === 1;
}
