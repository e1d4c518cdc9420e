import { rewind, viewBoard } from "../core/board.js";
import type { Lesson } from "../core/lesson.js";
import type { Mode, Standing, Team } from "../session/mode.js";
import { type Attempt, marksOf } from "../storage/attempt.js";
import type { Round } from "../storage/round.js";
import { lessonId, lessonMode } from "./lesson.js";

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 6;

/**
 * Teams open the words in rotation and each miss passes the turn. So the misses alone tell who plays and who
 * found each word, and taking a move back corrects the turn and the score with it.
 */
function teamsOf(attempt: Attempt): Team[] | undefined {
  const { players, round } = attempt;
  if (!players) return undefined;
  const teamAt = (place: number, misses: number): number => (place + misses) % players.names.length;
  const finders = marksOf(attempt).flatMap(({ found, misses }, place) =>
    found ? teamAt(place, misses) : [],
  );
  const scores = players.names.map((_, team) => finders.filter((finder) => finder === team).length);
  const board = round && viewBoard(round.board);
  const turn = board && board.status !== "lost" ? teamAt(attempt.marks.length, board.misses) : undefined;
  return scores.map((score, team) => ({
    name: players.names[team] as string,
    score,
    rank: 1 + scores.filter((other) => other > score).length,
    hasTurn: team === turn,
  }));
}

function undo(round: Round): Round | undefined {
  const { board, givenTurns = 0 } = round;
  const kept = board.resigned ? board.turns.length : board.turns.length - 1;
  return kept < givenTurns ? undefined : { ...round, board: rewind(board, kept) };
}

/** A lesson played by teams on one screen: a right letter keeps the turn, and finishing the word scores. */
export function teamsMode(lesson: Lesson): Mode {
  const { resume: _, ...alone } = lessonMode(lesson);

  function standing(attempt: Attempt): Standing {
    const canUndo = attempt.round !== undefined && undo(attempt.round) !== undefined;
    return { ...alone.standing(attempt), teams: teamsOf(attempt), canUndo };
  }

  return { ...alone, slot: `teams-${lessonId(lesson)}`, isOffRecord: true, standing, undo };
}
