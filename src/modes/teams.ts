import { lessonId } from "../classroom/assignment.js";
import { nameKey } from "../classroom/class.js";
import { rewind, viewBoard } from "../core/board.js";
import type { Lesson } from "../core/lesson.js";
import type { Mode, Standing, Team } from "../session/mode.js";
import { type Attempt, marksOf } from "../storage/attempt.js";
import { isPlaying, type Round } from "../storage/round.js";
import { lessonMode } from "./lesson.js";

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
  const { turns, writing } = board;
  if (board.resigned) return { ...round, board: rewind(board, turns.length) };
  // A right try at writing the word is also a turn; a wrong one is not.
  const isTry = writing?.known || (writing?.written !== undefined && turns.length <= givenTurns);
  if (isTry)
    return {
      ...round,
      board: { ...rewind(board, givenTurns), writing: { asksArticle: writing.asksArticle } },
    };
  return turns.length > givenTurns ? { ...round, board: rewind(board, turns.length - 1) } : undefined;
}

/** The first name that an earlier team already has, whatever its case and accents. */
export function repeatedName(names: readonly string[]): string | undefined {
  const keys = names.map(nameKey);
  return names.find((name, team) => keys.indexOf(nameKey(name)) < team);
}

/** A lesson played by teams on one screen: a right letter keeps the turn, and finishing the word scores. */
export function teamsMode(lesson: Lesson): Mode {
  const alone = lessonMode({ ...lesson, options: { ...lesson.options, asksResults: false } });
  const slot = `teams-${lessonId(lesson)}`;

  function standing(attempt: Attempt): Standing {
    const canUndo = attempt.round !== undefined && undo(attempt.round) !== undefined;
    return { ...alone.standing(attempt), teams: teamsOf(attempt), canUndo };
  }

  /** Taking back the last move reopens a finished match. */
  function settle(attempt: Attempt): Attempt {
    return attempt.isFinished && isPlaying(attempt.round)
      ? { ...attempt, isFinished: false }
      : alone.settle(attempt);
  }

  const resume: Mode["resume"] = async (load) => {
    const saved = await load(slot);
    return saved && alone.corrected(saved);
  };

  return { ...alone, slot, isOffRecord: true, standing, settle, resume, undo };
}
