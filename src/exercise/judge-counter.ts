import { oncePer } from "../strategy/memo.js";
import { counted, plain } from "./check.js";
import { broken, type Finding, quoted, settledTurns } from "./finding.js";
import { isComplete, LIVES, type SeenGame, type SeenTurn } from "./reading.js";
import { endingOf, linesOf, wordingOf } from "./screen.js";

const TRIES = /tentative|essai|\bvie|chance|coup|\btr(y|ie)|\bli[fv]e|attempt|guess/;
const ERRORS = /erreur|faute|echec|mauvais|error|mistake|miss|wrong/;
const LEFT = /rest|encore|plu que|left|remain/;
const SPELLED = [
  "zero|aucune|sans(?: faire| la moindre| aucune)?(?: d.)?",
  "une(?: seule)?",
  "deux",
  "trois",
  "quatre",
  "cinq",
  "six",
];

interface Figure {
  /** The words around it, which are the same each time that one counter is shown. */
  readonly label: string;
  readonly value: number;
}

const figuresIn = oncePer((lines: readonly string[]): Figure[] =>
  lines.flatMap((line) => {
    const hearts = line.match(/[♥❤💖]/gu)?.length;
    const figures = line.split(/[|,;([!]|\.\s| - |\s{3}/).flatMap((clause) => {
      const parts = clause.replace(/(?<=\d)\s*(\/|sur)\s*\d+/g, "").split(/(-?\d+)/);
      return parts.flatMap((part, at) => {
        if (at % 2 === 0 || /^\s*(bonnes? )?lettre/i.test(parts[at + 1] ?? "")) return [];
        return {
          label: `${wordingOf(parts[at - 1] ?? "")}#${wordingOf(parts[at + 1] ?? "")}`,
          value: Number(part),
        };
      });
    });
    return hearts ? [...figures, { label: "vie ♥", value: hearts }] : figures;
  }),
);

interface Step {
  readonly game: SeenGame;
  readonly turn: SeenTurn;
  readonly from: number;
  readonly to: number;
  /** Since the counter was last shown. */
  readonly misses: number;
  readonly hits: number;
}

/** For each number that the program shows, how it moves from one showing to the next. */
function stepsByLabel(games: readonly SeenGame[]): Map<string, Step[]> {
  const steps = new Map<string, Step[]>();
  const shown = (lines: readonly string[]): Map<string, number> =>
    new Map(figuresIn(lines).map(({ label, value }) => [label, value]));
  for (const game of games) {
    const opening = shown(linesOf(game.screens[0]?.text ?? ""));
    const last = new Map([...opening].map(([label, value]) => [label, { value, played: 0 }]));
    const turns = settledTurns(game).filter(({ isOver }) => !isOver);
    for (const [index, turn] of turns.entries()) {
      for (const [label, to] of shown(turn.lines)) {
        const previous = last.get(label);
        last.set(label, { value: to, played: index + 1 });
        if (!previous) continue;
        const since = turns.slice(previous.played, index + 1).map(({ outcome }) => outcome);
        const [misses = 0, hits = 0] = ["miss", "hit"].map(
          (kind) => since.filter((other) => other === kind).length,
        );
        steps.set(label, [
          ...(steps.get(label) ?? []),
          { game, turn, from: previous.value, to, misses, hits },
        ]);
      }
    }
  }
  return steps;
}

/** Down for tries left, up for misses made, and 0 for a number that may be anything else, such as the turn. */
function directionOf(label: string, steps: readonly Step[]): number {
  if (!TRIES.test(label) && !ERRORS.test(label)) return 0;
  if (LEFT.test(label) || steps.some(({ from, to }) => to < from)) return -1;
  return ERRORS.test(label) && steps.some(({ from, to }) => to > from) ? 1 : 0;
}

function judgeStep({ game, turn, from, to, misses, hits }: Step, direction: number): Finding[] {
  const cost = (to - from) * direction;
  if (cost === misses)
    return [...(misses ? ["erreur" as const] : []), ...(hits ? ["gratuité" as const] : [])].map((rule) => ({
      rule,
      game,
    }));
  const move = from === to ? `reste à ${to}` : `passe de ${from} à ${to}`;
  const message = `Après ${quoted(turn.guess)}, le compteur ${move}`;
  if (hits > 0 && (misses === 0 || cost === misses + hits)) {
    return [broken("gratuité", game, turn, `${message}, alors qu'une bonne lettre ne coûte rien.`)];
  }
  const hint = cost > 1 ? "\nLa tentative est-elle retirée dans une boucle, ou à deux endroits ?" : "";
  return [
    broken("erreur", game, turn, `${message}, alors qu'une erreur coûte exactement une tentative.${hint}`),
  ];
}

function judgeStart(label: string, steps: readonly Step[]): Finding[] {
  const step = steps.find(({ turn, misses }) => turn.misses === misses);
  // « 6 erreurs encore permises » is another way to say seven tries.
  if (!step || step.from === LIVES || ERRORS.test(label)) return [];
  return [
    broken(
      "défaite",
      step.game,
      step.turn,
      `Le compteur part de ${step.from}, alors que le joueur a sept tentatives.`,
    ),
  ];
}

/** What right and wrong letters cost, by the count on the screen. Nothing is found where there is no count. */
export function judgeCounter(games: readonly SeenGame[]): Finding[] {
  const counters = [...stepsByLabel(games)].flatMap(([label, steps]) => {
    const direction = directionOf(label, steps);
    if (direction === 0) return [];
    return [
      [
        ...steps.flatMap((step) => judgeStep(step, direction)),
        ...(direction < 0 ? judgeStart(label, steps) : []),
      ],
    ];
  });
  // One number that is always right, on hits as on misses, is the counter: the others count something else.
  const isSound = (findings: Finding[]): boolean =>
    findings.every(({ fault }) => !fault) && new Set(findings.map(({ rule }) => rule)).size === 2;
  return counters.find(isSound) ?? counters.flat();
}

/** The count that goes with the congratulations. */
export function judgeSummary(game: SeenGame): Finding[] {
  const turn = settledTurns(game).at(-1);
  if (!turn?.isOver || !isComplete(turn.pattern)) return [];
  const { misses } = turn;
  const inDigits = (line: string): string =>
    SPELLED.reduce(
      (text, word, value) => text.replace(new RegExp(`\\b(?:${word}) ?(?=erreur|faute)`), `${value} `),
      plain(line),
    );
  const usual = new Set(
    game.screens.slice(0, -1).flatMap(({ text }) => figuresIn(linesOf(text)).map(({ label }) => label)),
  );
  const figures = figuresIn(
    turn.lines
      .slice(
        Math.max(
          0,
          turn.lines.findIndex((line) => endingOf([line])),
        ),
      )
      .map(inDigits),
  );
  const own = figures.filter(({ label }) => !usual.has(label));
  const errors = own.filter(({ label }) => ERRORS.test(label) && !LEFT.test(label));
  const counts =
    errors.length > 0 ? errors : own.filter(({ label }) => TRIES.test(label) || ERRORS.test(label));
  const right = errors.length > 0 ? [misses] : [misses, LIVES - misses, game.turns.length];
  const isRight = ({ value }: Figure): boolean => right.includes(value);
  const [wrong] = counts;
  if (
    counts.some(isRight) ||
    (!wrong && figures.some((figure) => ERRORS.test(figure.label) && figure.value === misses))
  ) {
    return [{ rule: "bilan", game }];
  }
  if (!wrong) return [];
  const message = `Le bilan annonce ${wrong.value}, alors que la partie compte ${counted(misses, "erreur")} en ${counted(game.turns.length, "coup")}.`;
  return [broken("bilan", game, turn, message)];
}
