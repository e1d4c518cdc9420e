import { oncePer } from "../strategy/memo.js";
import { type Check, counted } from "./check.js";
import { type Finding, quoted, RULES, type Rule } from "./finding.js";
import { judgeCounter, judgeSummary } from "./judge-counter.js";
import { drawsNothing, judgeDrawing } from "./judge-drawing.js";
import { judgeAnnouncements, judgeBlanks, judgeEnd, judgeUnshownWin } from "./judge-word.js";
import { type Plan, Player } from "./player.js";
import { explain, statusOf } from "./problem.js";
import type { Program } from "./program.js";
import { isComplete, LIVES, readGame, type SeenGame, type Transcript } from "./reading.js";
import { linesOf } from "./screen.js";

const RUNNING = "exécution";
const REPEATS = "répétition";
export const GAME_COLUMNS: readonly string[] = [RUNNING, ...RULES, REPEATS];

/** The misses made on the way to each win: none, and all that can be afforded, are where faults hide. */
const MISSES_BEFORE_WIN = [2, 0, 6, 1, 3];
const MOST_WORDS = 14;
const MOST_TRIES_AT_A_WIN = 9;
const MOST_REPLAYS = 12;
const QUOTED_LINES = 14;

const SENTENCES: Record<Rule, readonly [passed: string, unknown: string]> = {
  lettres: [
    "Une bonne lettre apparaît partout où elle figure.",
    "Aucune lettre n'a été vue à deux places d'un mot.",
  ],
  gratuité: ["Une bonne lettre ne coûte rien.", "Le nombre de tentatives restantes n'a pas pu être lu."],
  erreur: ["Une erreur coûte une tentative.", "Le nombre de tentatives restantes n'a pas pu être lu."],
  dessin: ["Chaque erreur complète le dessin.", "Le dessin n'a pas pu être suivi jusqu'au bout."],
  défaite: [
    "La septième erreur fait perdre.",
    "Aucune partie n'a pu être suivie jusqu'à la septième erreur.",
  ],
  victoire: ["Le mot complet fait gagner.", "Aucune partie n'a pu être gagnée."],
  mot: ["Le mot ne change pas en cours de partie.", "Aucune partie n'a pu être suivie jusqu'au bout."],
  bilan: ["Le compte final est juste.", "Aucun nombre d'erreurs n'a été lu après une victoire."],
};

function judge(games: readonly SeenGame[]): Finding[] {
  // Until a letter has been seen to appear, a screen that seems not to change may only be misread.
  if (!games.some(({ evidence }) => evidence > 0))
    return judgeAnnouncements(games).filter(({ rule, fault }) => fault && rule === "lettres");
  return [
    ...games.flatMap((game) => [
      ...judgeBlanks(game),
      ...judgeEnd(game),
      ...judgeUnshownWin(game, games),
      ...judgeSummary(game),
    ]),
    // Without a letter in it, what was taken for the word may be a mere rule.
    ...judgeAnnouncements(games.filter(({ evidence }) => evidence > 0)),
    ...judgeCounter(games),
    ...judgeDrawing(games),
  ];
}

const judgeOnce = oncePer(judge);

/** The letters to type, and what the program answers to the last of them. */
function show({ guesses, screens }: Transcript, count: number): string {
  if (count === 0) return "";
  const lines = linesOf(screens[count]?.text ?? "")
    .filter(Boolean)
    .slice(-QUOTED_LINES);
  const quotation = lines.map((line) => `\n│ ${line.slice(0, 100)}`).join("");
  return `\nLettres jouées : ${guesses.slice(0, count).join(" ")}${quotation && `. Dernier affichage :${quotation}`}`;
}

const problemOf = ({ screens }: Transcript): Transcript["screens"][number]["problem"] =>
  screens.at(-1)?.problem;

class Referee {
  readonly #program: Program;
  readonly #player: Player;
  readonly #transcripts: Transcript[] = [];
  #games: readonly SeenGame[] = [];
  #unwinnable: string | undefined;

  constructor(program: Program) {
    this.#program = program;
    this.#player = new Player(program);
  }

  get #findings(): Finding[] {
    return judgeOnce(this.#games);
  }

  /** An endless loop costs the whole time limit each time that it is met. */
  get #canGoOn(): boolean {
    const stops = this.#transcripts.filter(
      (transcript) => ![undefined, "crash"].includes(problemOf(transcript)?.kind),
    );
    return stops.length < 2 && this.#program.hasTime();
  }

  async #play(plan: Plan): Promise<SeenGame | undefined> {
    const transcript = await this.#player.play(plan);
    this.#transcripts.push(transcript);
    const game = readGame(transcript, this.#player.blank);
    if (game && !plan.repeats) this.#games = [...this.#games, game];
    return game;
  }

  /** Finds out how the word is shown, and in which case letters must be typed. */
  async #getAcquainted(): Promise<boolean> {
    for (const [attempt, usesCapitals] of [false, true, false, true].entries()) {
      if (attempt > 0 && (!this.#canGoOn || this.#transcripts.every(({ guesses }) => guesses.length === 0)))
        break;
      this.#player.usesCapitals = usesCapitals;
      const game = await this.#play({ seed: -1 - attempt, misses: 0 });
      if (!game?.evidence) continue;
      this.#player.blank = game.layout.blank;
      this.#games = [game];
      return true;
    }
    return false;
  }

  async #explore(): Promise<void> {
    for (let seed = 0; seed < MOST_WORDS && this.#canGoOn; seed++) {
      const seen = new Set(this.#findings.map(({ rule }) => rule));
      if (seed >= MISSES_BEFORE_WIN.length && seen.has("lettres") && seen.has("victoire")) return;
      await this.#play({ seed, misses: LIVES });
      for (let tries = 0; tries < MOST_TRIES_AT_A_WIN && this.#canGoOn; tries++) {
        // Misses can be afforded only once the word is known.
        const misses = tries === 0 ? (MISSES_BEFORE_WIN[seed] ?? 0) : 0;
        const game = await this.#play({ seed, misses });
        const last = game?.turns.at(-1);
        this.#unwinnable ??= this.#player.unwinnable(seed);
        if (this.#unwinnable) return;
        if (game && last?.outcome === "hit" && last.patternLine === undefined && /_.*_/.test(last.before)) {
          // The winning letter was not seen to fill its blanks: played first, it will be.
          const hits = game.turns.filter(({ outcome }) => outcome === "hit").map(({ guess }) => guess);
          await this.#play({ seed, misses: 0, script: [last.guess, ...hits.slice(0, -1)] });
        }
        if (!game || !last?.isOver || isComplete(last.pattern) || last.verdict === "won") break;
        if (judge([game]).some(({ rule, fault }) => fault && (rule === "lettres" || rule === "mot"))) break;
      }
    }
  }

  #shortestFault(rule: Rule): Required<Finding> | undefined {
    const faults = this.#findings.filter(
      (finding): finding is Required<Finding> => finding.rule === rule && !!finding.fault,
    );
    return faults.sort((first, second) => first.fault.guesses - second.fault.guesses)[0];
  }

  /** Plays the faulty game again with one letter less, for as long as it stays faulty. */
  async #shorten(rule: Rule): Promise<void> {
    let skipped = 0;
    for (let replays = 0; replays < MOST_REPLAYS && this.#canGoOn; replays++) {
      const { game, fault } = this.#shortestFault(rule) ?? {};
      if (!game || !fault) return;
      const script = game.guesses.slice(0, fault.guesses);
      // Leaving out a miss cannot shorten a game that needs its seven.
      const spare = [...script.keys()]
        .slice(0, -1)
        .filter((at) => rule !== "défaite" || game.turns[at]?.outcome === "hit");
      const left = spare[skipped];
      if (left === undefined) return;
      await this.#play({ seed: game.seed, misses: LIVES, script: script.toSpliced(left, 1) });
      if (this.#shortestFault(rule)?.fault.guesses === fault.guesses) skipped += 1;
    }
  }

  async #checkRepeats(): Promise<Check> {
    const check = (status: Check["status"], message: string): Check => ({
      name: REPEATS,
      status,
      message,
      bonus: true,
    });
    for (let seed = 0; seed < 3 && this.#canGoOn; seed++) {
      const game = await this.#play({ seed, misses: LIVES, repeats: true });
      const findings = game ? [...judgeEnd(game), ...judgeCounter([game])] : [];
      const isKnown = (rule: Rule): boolean => this.#shortestFault(rule) !== undefined;
      if (findings.some(({ rule, fault }) => fault && isKnown(rule))) break;
      if (findings.some(({ fault }) => fault))
        return check("missing", "Une lettre déjà proposée pourrait ne rien coûter.");
      if (findings.some(({ rule }) => rule === "défaite"))
        return check("passed", "Une lettre déjà proposée ne coûte rien.");
    }
    return check("unknown", "Ce point n'a pas pu être vérifié.");
  }

  #checkRunning(): Check {
    const [stopped] = this.#transcripts
      .filter(problemOf)
      .sort((first, second) => first.guesses.length - second.guesses.length);
    const problem = stopped && problemOf(stopped);
    if (problem) {
      return {
        name: RUNNING,
        status: statusOf(problem),
        message: explain(problem) + show(stopped, stopped.guesses.length),
      };
    }
    if (this.#transcripts.every(({ guesses }) => guesses.length === 0)) {
      return {
        name: RUNNING,
        status: "missing",
        message: "Le programme se termine sans demander de lettre. Le jeu est-il écrit, et appelé ?",
      };
    }
    return {
      name: RUNNING,
      status: "passed",
      message: `${counted(this.#transcripts.length, "partie")} sans incident.`,
    };
  }

  /** The broken rule that would make this one look broken too. */
  #causeOf(rule: Rule): Rule | undefined {
    const hidesHits = this.#unwinnable !== undefined || this.#findings.some((finding) => finding.hidesHits);
    if (hidesHits && ["erreur", "dessin", "défaite", "bilan"].includes(rule)) return "lettres";
    if (rule !== "dessin" && rule !== "bilan") return undefined;
    return (["gratuité", "erreur"] as const).find((cost) => this.#shortestFault(cost));
  }

  #checkRule(name: Rule, otherwise: string | undefined): Check {
    const findings = this.#findings;
    const { game, fault } = this.#shortestFault(name) ?? {};
    const cause = fault && this.#causeOf(name);
    if (cause)
      return { name, status: "unknown", message: `À revoir une fois le point « ${cause} » corrigé.` };
    if (game && fault) return { name, status: "failed", message: fault.message + show(game, fault.guesses) };
    if (name === "lettres" && this.#unwinnable) {
      const message = `Aucune lettre ne complète ${quoted(this.#unwinnable)}.\nUne lettre est-elle révélée à toutes ses places, de la première à la dernière ?`;
      return { name, status: "failed", message };
    }
    if (name === "dessin" && !otherwise && drawsNothing(this.#games)) {
      return { name, status: "missing", message: "Aucun dessin n'apparaît après une erreur." };
    }
    // Without a counter, a game with hits that ends at exactly the seventh miss shows what each letter cost.
    const isImplied =
      (name === "gratuité" || name === "erreur") &&
      !this.#shortestFault("défaite") &&
      findings.some((finding) => finding.rule === "défaite" && finding.game.evidence > 0);
    const [passed, unknown] = SENTENCES[name];
    if (isImplied || findings.some(({ rule }) => rule === name))
      return { name, status: "passed", message: passed };
    return { name, status: "unknown", message: otherwise ?? unknown };
  }

  async checks(): Promise<Check[]> {
    const isReadable = await this.#getAcquainted();
    if (isReadable) {
      await this.#explore();
      for (const rule of RULES) if (!this.#causeOf(rule)) await this.#shorten(rule);
    }
    const repeats = isReadable ? await this.#checkRepeats() : undefined;
    const running = this.#checkRunning();
    const excuse =
      running.status === "passed"
        ? "Le mot à deviner n'a pas pu être lu. Affichez-le à chaque tour, avec _ pour chaque lettre cachée."
        : "Aucune partie n'a pu être jouée.";
    return [
      running,
      ...RULES.map((rule) => this.#checkRule(rule, isReadable ? undefined : excuse)),
      repeats ?? { name: REPEATS, status: "unknown", message: excuse, bonus: true },
    ];
  }
}

/** Plays a student's console game, winning and losing, and holds what it prints against the rules. */
export function checkGame(program: Program): Promise<Check[]> {
  return new Referee(program).checks();
}
