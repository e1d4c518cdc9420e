import { hitsOf, resignBoard } from "../core/board.js";
import { play } from "../core/game.js";
import { type Outcome, parseGuess } from "../core/guess.js";
import { scoreGame } from "../core/series.js";
import type { Vault } from "../storage/vault.js";
import type { Confession } from "../strategy/god.js";
import type { ReviewStep } from "../strategy/review.js";
import type { Dealer } from "./dealers.js";
import { addToHistory, recordOf } from "../storage/history.js";
import { gameOf, type Round, type RoundView, viewRound } from "./round.js";
import type { OpenThinker, Thinker } from "./subject.js";
import { newTable, type Run, TABLE_FORMAT, type Table } from "../storage/attempt.js";

/** What a front end lends to a session. */
export interface Services {
  readonly think: OpenThinker;
  /** Without one, nothing is saved or recorded. */
  readonly vault?: Vault;
  now(): Date;
  /** Lower-case letters and digits, different at each call. */
  randomId(): string;
}

export interface SessionOptions {
  readonly seed?: string;
  /** The name under which the game in progress is saved. Without one, only finished games are. */
  readonly slot?: string;
  /** A second copy of the game in progress, which wins on resuming: each tab of a browser keeps its own. */
  readonly ownVault?: Vault;
  /** Called as soon as there is something new to draw, without waiting for the save. */
  readonly onChange?: () => void;
}

/** Where a lesson stands: word `place` of `total`. */
export interface Progress extends Run {
  readonly place: number;
  readonly total: number;
  readonly isFinished: boolean;
}

/** Games one after another, for the terminal and the page alike: it deals, scores, saves and records. */
export class Session {
  readonly services: Services;
  readonly #options: SessionOptions;
  readonly #key: string | undefined;
  #table: Table;
  #dealer: Dealer | undefined;
  /** Kept for as long as the round is the same, since a front end asks for it many times a move. */
  #seen: { readonly round: Round; readonly view: RoundView } | undefined;
  #lastMove: Promise<unknown> = Promise.resolve();

  constructor(services: Services, options: SessionOptions = {}) {
    this.services = services;
    this.#options = options;
    this.#key = options.slot && `game-${options.slot}.json`;
    this.#table = newTable(options.seed ?? services.randomId());
  }

  /** Nothing before the first game. */
  get view(): RoundView | undefined {
    const { round } = this.#table;
    if (this.#seen?.round !== round) this.#seen = round && { round, view: viewRound(round) };
    return this.#seen?.view;
  }

  get score(): number {
    return this.#table.series.score;
  }

  /** A series ends at its first loss, and a lesson only with its last word. */
  get isSeriesOver(): boolean {
    return this.progress?.isFinished ?? this.#table.series.over;
  }

  /** Each guess so far, and whether it was right. */
  get turns(): { guess: string; hit: boolean }[] {
    const { board } = this.#round;
    const hits = hitsOf(board);
    return board.turns.map(({ guess }, index) => ({ guess, hit: hits[index] === true }));
  }

  /** Nothing unless the words are played once each. */
  get progress(): Progress | undefined {
    if (this.#dealer?.total === undefined) return undefined;
    const { run, dealt } = this.#table;
    const total = run.only?.length ?? this.#dealer.total;
    const isFinished = run.found.length + run.missed.length >= total;
    return { ...run, place: dealt[this.#dealer.id] ?? 0, total, isFinished };
  }

  /** Takes up the saved game. Given a lesson's dealer, only if it is still that very lesson. */
  resume(dealer?: Dealer): Promise<void> {
    return this.#inTurn(async () => {
      const copies = await Promise.all(this.#places.map(([vault, key]) => vault.load(key, TABLE_FORMAT)));
      const saved = copies.find(Boolean);
      this.#dealer = dealer;
      if (saved && (!dealer || dealer.id in saved.dealt)) this.#table = saved;
    });
  }

  /** Deals the next game. One in progress is kept, so that a double click cannot skip a word. */
  start(dealer: Dealer): Promise<void> {
    return this.#inTurn(async () => {
      if (this.view?.status !== "playing") await this.#deal(dealer, this.#table);
    });
  }

  /** Starts afresh, whatever is in progress. Of a lesson, `only` some words may be played again. */
  restart(dealer: Dealer, only?: readonly string[]): Promise<void> {
    return this.#inTurn(() => this.#deal(dealer, newTable(this.services.randomId(), only)));
  }

  guess(input: string): Promise<Outcome> {
    return this.#inTurn(async () => {
      if (!this.#table.round) return { result: "invalid", guess: "", reason: "game-over" };
      const round = await this.#letGodCheat(input);
      const { game, ...outcome } = play(gameOf(round), input);
      if (game.board !== round.board) await this.#advance({ ...round, board: game.board });
      return outcome;
    });
  }

  resign(): Promise<void> {
    return this.#inTurn(async () => {
      const board = resignBoard(this.#round.board);
      if (board !== this.#round.board) await this.#advance({ ...this.#round, board });
    });
  }

  showClue(): Promise<void> {
    return this.#inTurn(() => this.#keep({ ...this.#table, round: { ...this.#round, clueShown: true } }));
  }

  /** The solver's letter. It is given the view alone, so it cannot peek; the game then counts as helped. */
  nudge(): Promise<string | undefined> {
    return this.#inTurn(async () => {
      const { pattern, missed, missedWords, lives, status } = viewRound(this.#round);
      if (status !== "playing") return undefined;
      const advice = await (await this.#thinker()).suggest({ pattern, missed, missedWords, lives });
      if (advice) await this.#keep({ ...this.#table, round: { ...this.#round, helped: true } });
      return advice?.letter;
    });
  }

  async review(): Promise<ReviewStep[]> {
    const { board } = this.#round;
    return (await this.#thinker()).review(board);
  }

  /** How God cheated. Nothing for a fair game. */
  async confess(): Promise<Confession | undefined> {
    const { god, board } = this.#round;
    return god && (await this.#thinker()).confess(god.seed, board);
  }

  get #round(): Round {
    if (!this.#table.round) throw new Error("no game has started");
    return this.#table.round;
  }

  /** Where the game in progress is saved. */
  get #places(): [Vault, string][] {
    const key = this.#key;
    return [this.#options.ownVault, this.services.vault].flatMap((vault) =>
      vault && key ? [[vault, key]] : [],
    );
  }

  /** Keys can come faster than God answers: each move waits for the one before. */
  #inTurn<Value>(move: () => Promise<Value>): Promise<Value> {
    const take = (): Promise<Value> => this.#catchUp().then(move);
    const result = this.#lastMove.then(take, take);
    this.#lastMove = result;
    return result;
  }

  #thinker(): Promise<Thinker> {
    const { selection, language, board } = this.#round;
    const words = this.#dealer?.words;
    const pool = words ? { words } : selection ? { selection } : { language };
    return this.services.think({ pool, accents: board.rules.accents });
  }

  async #deal(dealer: Dealer, table: Table): Promise<void> {
    const place = table.dealt[dealer.id] ?? 0;
    const round = await dealer.deal({ seed: table.series.seed, place, only: table.run.only });
    const series = table.series.over ? { ...table.series, score: 0, over: false } : table.series;
    this.#dealer = dealer;
    await this.#keep({ ...table, round, series, dealt: { ...table.dealt, [dealer.id]: place + 1 } });
  }

  /** The daily word has one attempt, which another window may have taken further. */
  async #catchUp(): Promise<void> {
    if (!this.#table.round?.day || !this.#key) return;
    const { day, board } = this.#table.round;
    const saved = await this.services.vault?.load(this.#key, TABLE_FORMAT);
    if (!saved?.round || saved.round.day !== day) return;
    if (saved.round.board.resigned || saved.round.board.turns.length > board.turns.length) {
      this.#table = saved;
      this.#options.onChange?.();
    }
  }

  async #letGodCheat(input: string): Promise<Round> {
    const round = this.#round;
    const guess = parseGuess(round.board, input);
    if (!round.god || !guess.ok) return round;
    const { seed } = round.god;
    const alibi = await (await this.#thinker()).answerAsGod(seed, round.board, guess.value);
    const entry = alibi ? { word: alibi.word } : round.entry;
    return { ...round, entry, god: { seed, unbeatable: alibi?.unbeatable ?? false } };
  }

  async #advance(round: Round): Promise<void> {
    const view = viewRound(round);
    if (view.status === "playing") return this.#keep({ ...this.#table, round });
    const { series, run } = this.#table;
    const pile = view.status === "won" ? "found" : "missed";
    const nextRun = this.progress ? { ...run, [pile]: [...run[pile], round.entry.word] } : run;
    const { vault, randomId, now } = this.services;
    await Promise.all([
      this.#keep({ ...this.#table, round, series: scoreGame(series, view), run: nextRun }),
      vault && addToHistory(vault, [recordOf(round, randomId(), now())]),
    ]);
  }

  async #keep(table: Table): Promise<void> {
    this.#table = table;
    this.#options.onChange?.();
    await Promise.all(this.#places.map(([vault, key]) => vault.save(key, TABLE_FORMAT, table)));
  }
}
