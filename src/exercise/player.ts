import { plain } from "./check.js";
import { lettersIn, type Pattern } from "./pattern.js";
import type { Dialogue, Program, Screen } from "./program.js";
import { isComplete, LIVES, readGame, type SeenGame, type Transcript } from "./reading.js";
import { announcedWord, smallTalk } from "./screen.js";

/** From the commonest in French. */
const LETTERS = [..."eaisrntoulcpmdgbfhvyqxjzkw"];
/** What else a blank may hide, in a program that does not fold accents. */
const OTHERS = [..."éèêâîôûçàëïùœ-' "];
const MOST_SMALL_TALK = 4;
/** Past the seventh, in case some were right letters that stayed hidden: the end will tell the word. */
const MOST_MISSES = LIVES + 3;

export interface Plan {
  readonly seed: number;
  /** The misses to make before trying to win: seven to lose. */
  readonly misses: number;
  /** Played first, whatever happens. */
  readonly script?: readonly string[];
  /** Plays the first right letter and the first wrong one twice. */
  readonly repeats?: boolean;
}

/** What earlier games have shown of one word. */
interface Memory {
  readonly seed: number;
  readonly pattern: Pattern;
  readonly tried: ReadonlySet<string>;
}

async function say(dialogue: Dialogue, line?: string): Promise<Screen> {
  let screen = await dialogue.next(line);
  for (let count = 0; count < MOST_SMALL_TALK && screen.isWaiting; count++) {
    const answer = smallTalk(screen.text, line === undefined);
    if (answer === undefined) break;
    const next = await dialogue.next(answer);
    screen = { ...next, text: `${screen.text}\n${next.text}` };
  }
  return screen;
}

const patternOf = (game: SeenGame): Pattern => game.turns.at(-1)?.pattern ?? game.layout.opening;
const triedIn = (game: SeenGame): string[] => game.turns.map(({ guess }) => guess.toLowerCase());

function agrees({ pattern, tried }: Memory, game: SeenGame): boolean {
  const [shown, played] = [patternOf(game), triedIn(game)];
  const isSettled = (cell: string): boolean => tried.has(cell) && played.includes(cell);
  return (
    pattern.length === shown.length &&
    [...shown].every((cell, at) => {
      const known = pattern[at] ?? "";
      return cell === known || (cell === "_" ? !isSettled(known) : known === "_" && !isSettled(cell));
    })
  );
}

/** Plays without knowing the word, but remembers the words that it has met, and so comes to win. */
export class Player {
  /** Some programs only know capitals. */
  usesCapitals: boolean = false;
  blank: string | undefined;
  readonly #program: Program;
  #memories: Memory[] = [];

  constructor(program: Program) {
    this.#program = program;
  }

  async play(plan: Plan): Promise<Transcript> {
    const dialogue = this.#program.start(plan.seed);
    try {
      const transcript = { seed: plan.seed, guesses: [] as string[], screens: [await say(dialogue)] };
      let game = readGame(transcript, this.blank);
      while (transcript.screens.at(-1)?.isWaiting) {
        const guess = plan.script?.[transcript.guesses.length] ?? this.#choose(plan, transcript, game);
        if (guess === undefined) break;
        const typed = this.usesCapitals ? guess.toUpperCase() : guess;
        transcript.guesses.push(typed);
        transcript.screens.push(await say(dialogue, typed));
        game = readGame(transcript, this.blank);
        const turn = game?.turns[transcript.guesses.length - 1];
        if (!turn || turn.isOver || turn.outcome === "changed") break;
        if (turn.misses >= MOST_MISSES || isComplete(turn.pattern)) break;
      }
      if (game && !plan.repeats) this.#remember(game);
      return transcript;
    } finally {
      dialogue.close();
    }
  }

  /** A word that stayed incomplete though everything was tried, in games that never disagreed about it. */
  unwinnable(seed: number): Pattern | undefined {
    const [memory, other] = this.#memories.filter((known) => known.seed === seed);
    if (!memory || other || isComplete(memory.pattern)) return undefined;
    return [...LETTERS, ...OTHERS].every((letter) => memory.tried.has(letter)) ? memory.pattern : undefined;
  }

  #recall(game: SeenGame): Memory | undefined {
    const fitting = this.#memories.filter((memory) => agrees(memory, game));
    return fitting.find(({ seed }) => seed === game.seed) ?? fitting[0];
  }

  #remember(game: SeenGame): void {
    const last = game.turns.at(-1);
    if (!last || last.outcome === "changed") return;
    const recalled = this.#recall(game);
    const old = recalled?.seed === game.seed ? recalled : undefined;
    const merged = [...last.pattern]
      .map((cell, at) => (cell === "_" ? (old?.pattern[at] ?? cell) : cell))
      .join("");
    const tried = new Set([...(old?.tried ?? []), ...triedIn(game)]);
    const word = last.isOver ? announcedWord(last.lines) : undefined;
    const told = { seed: game.seed, pattern: word ?? "", tried: new Set(LETTERS) };
    const memory = agrees(told, game) ? told : { seed: game.seed, pattern: merged, tried };
    this.#memories = [memory, ...this.#memories.filter((other) => other !== old)];
  }

  #choose(plan: Plan, { guesses }: Transcript, game: SeenGame | undefined): string | undefined {
    const { turns = [] } = game ?? {};
    const last = turns.at(-1);
    const countOf = (outcome: string): number => turns.filter((turn) => turn.outcome === outcome).length;
    if (plan.repeats && last && last.outcome !== "repeat" && countOf(last.outcome) === 1) return last.guess;

    const memory = game && this.#recall(game);
    const given = game?.layout.opening ?? "";
    const played = guesses.map((guess) => guess.toLowerCase());
    const fresh = LETTERS.filter((letter) => !played.includes(letter) && !given.includes(letter));
    const right = fresh.filter((letter) => memory?.pattern.includes(letter));
    const misses = last?.misses ?? 0;
    // Right letters come before and between the wrong ones, where a fault in their cost will show.
    const wantsMiss =
      misses < plan.misses && (countOf("hit") > Math.min(misses / 2, 1) || right.length === 1);
    // The word is known and all its letters are played, yet blanks remain: losing will make the program tell it.
    const isStuck =
      memory !== undefined &&
      isComplete(memory.pattern) &&
      right.length === 0 &&
      lettersIn(given).length === 0;
    if (wantsMiss || isStuck || misses >= LIVES) return fresh.findLast((letter) => !right.includes(letter));
    const untried = [...fresh, ...lettersIn(given), ...OTHERS].filter((letter) => !played.includes(letter));
    return (
      right[0] ??
      untried.find((letter) => !memory?.tried.has(letter)) ??
      untried.find((letter) => plain(letter) === letter)
    );
  }
}
