import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Team } from "../../session/mode.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { GAME_TEXT } from "../../text/game.js";
import { usePage, useText } from "../context.js";
import { Heading } from "../ui/heading.js";

/** The team that plays is the only one in full colour, and says so in words. */
export function Scoreboard({ teams, isWon }: { teams: readonly Team[]; isWon: boolean }): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const playing = teams.find(({ hasTurn }) => hasTurn);
  return (
    <>
      <ol class="scoreboard" style={{ "--teams": teams.length }} aria-label={text.scores}>
        {[...teams.entries()].map(([team, { name, score, hasTurn }]) => (
          <li
            key={team}
            class={`team-${team}`}
            style={{ "--letters": name.length }}
            aria-current={hasTurn || undefined}
          >
            <span class="name">{name}</span> <b>{score}</b>{" "}
            <small>{hasTurn && (isWon ? text.plusOne : text.yourTurn)}</small>
          </li>
        ))}
      </ol>
      <p class="visually-hidden" aria-live="polite">
        {playing && (isWon ? text.point : text.turn)(playing.name)}
      </p>
    </>
  );
}

function longestWord(name: string): number {
  return Math.max(...name.split(" ").map((word) => word.length));
}

export function Podium({ teams }: { teams: readonly Team[] }): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const ranked = [...teams.entries()].sort(([, first], [, second]) => first.rank - second.rank);
  const { announce } = usePage();
  const { labelled } = useText(GAME_TEXT);
  useEffect(() => announce(...ranked.map(([, { name, rank }]) => `${labelled(text.rank(rank), name)}.`)), []);
  return (
    <>
      <Heading title={text.podium} />
      <ol class="podium" style={{ "--teams": teams.length }}>
        {[...ranked.entries()].map(([place, [team, { name, score, rank }]]) => (
          // The winner stands in the middle, and the others to its left and right in turn.
          <li key={team} class={`team-${team}`} style={{ "--rank": rank, order: place % 2 ? -place : place }}>
            <span class="name" style={{ "--letters": longestWord(name) }}>
              {name}
            </span>
            <p>
              {text.rank(rank)} <b>{text.points(score)}</b>
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
