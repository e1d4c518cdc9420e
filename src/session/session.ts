import { mustWrite, resignBoard, viewBoard } from "../core/board.js";
import { play } from "../core/game.js";
import { parseGuess } from "../core/guess.js";
import { scoreGame } from "../core/series.js";
import { type Attempt, marksOf, newAttempt } from "../storage/attempt.js";
import { gameOf, isPlaying, isUntouched, type Round, recordOf } from "../storage/round.js";
import type { Confession } from "../strategy/god.js";
import type { ReviewStep } from "../strategy/review.js";
import { Keeper } from "./keeper.js";
import type { Mode, Standing } from "./mode.js";
import {
  type Answered,
  firstHiddenLetter,
  guessIn,
  isOnNoKey,
  type Reply,
  tryWriting,
  withAsked,
} from "./moves.js";
import type { Services } from "./services.js";
import { speechOf } from "./speech.js";
import { subjectOf } from "./subject.js";
import { type Abilities, aidsOnRequest, type RoundView, viewRound } from "./view.js";

export interface SessionOptions {
  readonly seed?: string;
  /** Whether to keep finished games alone, and never the attempt. */
  readonly isFleeting?: boolean;
  /** Whether a letter that is on none of the round's keys is played all the same, as where no keys are drawn. */
  readonly takesAnyLetter?: boolean;
  /** Called whenever there is something new to draw. */
  readonly onChange?: (attempt: Attempt) => void;
}

/** A move that has waited this long behind a stalled one is dropped: the player no longer means it. */
const PATIENCE_MS = 2000;

const TOO_LATE: Reply = { result: "invalid", guess: "", reason: "game-over" };

/** Plays any mode, for the terminal and the page alike: it takes moves in turn, saves and records. */
export class Session {
  /** It may be swapped for another with the same slot, as when the player changes level. */
  mode: Mode;
  readonly #services: Services;
  readonly #options: SessionOptions;
  readonly #keeper: Keeper;
  #attempt: Attempt;
  #lastMove: Promise<unknown> = Promise.resolve();
  /** A page reads the view many times between a key and its paint. */
  #drawn?: { readonly round: Round; readonly terms: string; readonly view: RoundView };

  constructor(services: Services, mode: Mode, options: SessionOptions = {}) {
    this.mode = mode;
    this.#services = services;
    this.#options = options;
    this.#keeper = new Keeper(services.vault, options.isFleeting ? undefined : mode.slot);
    this.#attempt = this.#freshAttempt();
  }

  /** Nothing before the first round. */
  get view(): RoundView | undefined {
    const { round } = this.#attempt;
    if (!round) return undefined;
    const [help, abilities] = [this.mode.help(round, this.#attempt), this.#abilities(round)];
    const terms = JSON.stringify([help, abilities]);
    if (this.#drawn?.round !== round || this.#drawn.terms !== terms)
      this.#drawn = { round, terms, view: viewRound(round, help, abilities) };
    return { ...this.#drawn.view, ...this.mode.remarks?.(round) };
  }

  get standing(): Standing {
    return this.mode.standing(this.#attempt);
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  get attemptId(): string {
    return this.#attempt.id;
  }

  /** Takes up the saved attempt: a finished game stays until the player moves on. A round dealt here is saved with its first move. */
  open(): Promise<void> {
    return this.#inTurn(async () => {
      const keeper = this.#keeper;
      const saved = await keeper.load();
      const load = async (slot: string): Promise<Attempt | undefined> =>
        slot === this.mode.slot ? saved : keeper.load(slot);
      const resumed = this.mode.resume ? await this.mode.resume(load) : saved;
      await this.#takeUp(resumed ?? this.#freshAttempt(), saved);
    });
  }

  /** Shows what another tab has done. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Deals the next round, if the mode has one. A round in progress is never replaced. */
  async next(mode?: Mode): Promise<void> {
    await this.#move(async (attempt) => {
      const dealer = mode ?? this.mode;
      const isAllowed = !attempt.round || (!isPlaying(attempt.round) && dealer.standing(attempt).next);
      return isAllowed ? this.#deal(attempt, dealer) : attempt;
    });
  }

  /** Puts back a round that the player has not touched, so that they can choose other words. */
  async withdraw(): Promise<void> {
    await this.#move(async (attempt) =>
      attempt.round && isUntouched(attempt.round) ? { ...attempt, round: undefined } : attempt,
    );
  }

  /** Starts a lesson again, with `only` some of its items or with all, for these `names` or for anyone. */
  async restart(only?: readonly string[], names?: readonly string[]): Promise<void> {
    const players = names && { names, since: this.#services.now().getTime() };
    await this.#move(async (attempt) =>
      this.mode.standing(attempt).progress
        ? this.#deal({ ...this.#freshAttempt(only), players }, this.mode)
        : attempt,
    );
  }

  /** Any other change to the latest attempt, and whether it was made. */
  change(change: (attempt: Attempt) => Attempt): Promise<boolean> {
    return this.#move(async (attempt) => change(attempt));
  }

  /** Takes back the round's last move, if the mode allows it. */
  async undo(): Promise<void> {
    await this.#move(async (attempt) => {
      const round = attempt.round && this.mode.undo?.(attempt.round);
      return round ? { ...attempt, round } : attempt;
    });
  }

  /** A letter or the whole word. While the word is still to be written, any text with a letter is that try. */
  guess(typed: string): Promise<Reply> {
    return this.#answer(async (before) => {
      if (mustWrite(before.board)) return tryWriting(before, typed);
      const input = guessIn(before, typed);
      const parsed = parseGuess(before.board, input);
      if (parsed.ok && !this.#options.takesAnyLetter && isOnNoKey(before, parsed.value))
        return [before, { result: "invalid", guess: parsed.value, reason: "no-key" }];
      const round = (parsed.ok && (await this.mode.beforeGuess?.(before, parsed.value))) || before;
      const { game, ...result } = play(gameOf(round), input);
      return [parsed.ok ? { ...round, board: game.board } : before, result];
    });
  }

  /** The one try at writing the word. An empty text is « Je ne sais pas ». A second call does nothing. */
  write(typed: string): Promise<Reply> {
    return this.#answer(async (round) =>
      mustWrite(round.board) ? tryWriting(round, typed || undefined) : [round, TOO_LATE],
    );
  }

  async resign(): Promise<void> {
    await this.#play(async (round) => ({ ...round, board: resignBoard(round.board) }));
  }

  /** Shows the clue and the picture, as far as they are on offer. */
  async askClue(): Promise<void> {
    await this.#play(async (round) =>
      withAsked(round, aidsOnRequest(round, this.mode.help(round, this.#attempt), this.#abilities(round))),
    );
  }

  /** What to say aloud, if hearing the word is on offer. */
  async hearWord(): Promise<string | undefined> {
    let spoken: string | undefined;
    await this.#play(async (round) => {
      const offer = this.view?.offers.spokenWord;
      spoken = offer === "never" ? undefined : speechOf(round);
      return withAsked(round, offer === "asked" ? ["spokenWord"] : []);
    });
    return spoken;
  }

  /** Names a letter, if that is on offer. The game then counts as helped. */
  async nudge(): Promise<string | undefined> {
    await this.#play(async (round) => {
      if (!this.view?.offers.nudge) return round;
      const nudge = this.mode.nudge ? await this.mode.nudge(round) : firstHiddenLetter(round);
      return nudge ? { ...round, nudge, helped: true } : round;
    });
    return this.view?.nudge;
  }

  async review(): Promise<ReviewStep[]> {
    const { round } = this.#attempt;
    const subject = round && subjectOf(round, this.mode.words);
    const thinker = subject && (await this.#services.think?.(subject));
    return round && thinker ? thinker.review(round.board) : [];
  }

  async confess(): Promise<Confession | undefined> {
    const { round } = this.#attempt;
    return round && this.mode.confess?.(round);
  }

  #abilities(round: Round): Abilities {
    const { canSpeak, think } = this.#services;
    return {
      canSpeak: canSpeak?.(round.language) ?? false,
      translates: this.mode.translates ?? false,
      canReview:
        think !== undefined && !this.mode.hidesReview && subjectOf(round, this.mode.words) !== undefined,
    };
  }

  #freshAttempt(only?: readonly string[]): Attempt {
    const id = this.#services.randomId();
    return newAttempt(id, this.#options.seed ?? id, only);
  }

  async #deal(previous: Attempt, mode: Mode): Promise<Attempt> {
    const { series, dealt } = previous;
    const place = dealt[mode.deck] ?? 0;
    const attempt = { ...previous, round: undefined, marks: marksOf(previous) };
    const round = await mode.deal({ id: this.#services.randomId(), attempt, place, last: previous.round });
    if (!round) return previous;
    const restarted = series.over ? { ...series, score: 0, over: false } : series;
    return { ...attempt, round, series: restarted, dealt: { ...dealt, [mode.deck]: place + 1 } };
  }

  /** Keys can come faster than a host answers: each step waits for the one before. */
  #inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const result = this.#lastMove.then(step, step);
    this.#lastMove = result;
    return result;
  }

  /**
   * Makes a move on the latest attempt, again if another tab gets there first. A move is meant for the
   * round that the player saw, and is dropped if another has come since.
   */
  #move(change: (attempt: Attempt) => Promise<Attempt>): Promise<boolean> {
    const seen = this.#attempt.round?.id;
    const deadline = this.#services.now().getTime() + PATIENCE_MS;
    return this.#inTurn(async () => {
      if (this.#services.now().getTime() > deadline) return false;
      for (;;) {
        await this.#catchUp();
        if (this.#attempt.round?.id !== seen) return false;
        const next = this.#settled(await change(this.#attempt));
        if (next === this.#attempt) return true;
        if (!(await this.#keeper.save(next))) continue;
        this.#show(next);
        this.#attempt = await this.#keeper.record(next);
        return true;
      }
    });
  }

  /** A move in the round, and whether it was made: a finished round takes none. */
  async #play(change: (round: Round) => Promise<Round>): Promise<boolean> {
    let wasPlaying = false;
    const isTaken = await this.#move(async (attempt) => {
      wasPlaying = isPlaying(attempt.round);
      if (!attempt.round || !wasPlaying) return attempt;
      const changed = await change(attempt.round);
      if (changed === attempt.round) return attempt;
      if (isPlaying(changed)) return { ...attempt, round: changed };
      const round = (await this.mode.conclude?.(changed, attempt)) ?? changed;
      if (this.mode.isOffRecord) return { ...attempt, round };
      const series = scoreGame(attempt.series, viewBoard(round.board));
      const unrecorded = recordOf(round, this.#services.now(), this.mode.remarks?.(round).day);
      return { ...attempt, round, series, unrecorded };
    });
    return isTaken && wasPlaying;
  }

  /** A move in the round that has an outcome to tell. */
  async #answer(change: (round: Round) => Promise<Answered>): Promise<Reply> {
    let outcome = TOO_LATE;
    const isTaken = await this.#play(async (before) => {
      const [round, result] = await change(before);
      outcome = result;
      return round;
    });
    return isTaken ? outcome : TOO_LATE;
  }

  async #catchUp(): Promise<void> {
    const saved = await this.#keeper.load();
    await this.#takeUp(this.#keeper.isNews(saved) ? (saved ?? this.#freshAttempt()) : this.#attempt, saved);
  }

  async #takeUp(attempt: Attempt, saved: Attempt | undefined): Promise<void> {
    const { mode } = this;
    const settled = this.#settled(attempt);
    const isDealt = settled.round !== undefined || !mode.startsAtOnce;
    this.#show(isDealt ? settled : this.#settled(await this.#deal(settled, mode)));
    this.#keeper.see(saved);
    // If another tab has saved meanwhile, the next move catches up with it.
    if (settled !== attempt && attempt.id === saved?.id) await this.#keeper.save(this.#attempt);
  }

  #settled(attempt: Attempt): Attempt {
    return this.mode.settle?.(attempt) ?? attempt;
  }

  #show(attempt: Attempt): void {
    if (attempt === this.#attempt) return;
    this.#attempt = attempt;
    this.#options.onChange?.(attempt);
  }
}
