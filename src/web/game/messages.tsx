import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Hint, RoundView } from "../../session/view.js";
import { describeTranslation } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { SayButton } from "../ui/say-button.js";
import type { Moves } from "./use-moves.js";
import "./messages.css";

/** A clue longer than any of ours is set smaller, to leave room for the keys. */
const LONG_CLUE = 100;

export function isLongClue(clue: string = ""): boolean {
  return clue.length > LONG_CLUE;
}

export function clueClass(clue?: string): string {
  return isLongClue(clue) ? "hint clue long" : "hint clue";
}

/** What stands under the word during a game. */
export function PlayMessages({ view, moves }: { view: RoundView; moves: Moves }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const { feedback } = moves;
  const { hint, nudge } = view;
  const shown = feedback ?? (nudge ? { kind: "nudge", sentence: text.nudged(nudge) } : undefined);
  return (
    <>
      <p class={`feedback ${shown?.kind ?? ""}`}>{shown?.sentence}</p>
      {hint && "clue" in hint && <Clue hint={hint} view={view} />}
      <Translation view={view} />
    </>
  );
}

/** Said with the first word that should have been spoken, and not again. */
export function NoVoice({ view }: { view: RoundView }): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  const toldWith = useRef<string | undefined>(undefined);
  if (view.lacksVoice) toldWith.current ??= view.id;
  if (toldWith.current !== view.id || view.entry) return null;
  const hasStandIn = view.hint?.clue || view.hint?.picture;
  return <p class="aside">{hasStandIn ? text.noVoiceInstead : text.noVoice}</p>;
}

function Clue({ hint, view }: { hint: Hint; view: RoundView }): JSX.Element | null {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const { clue, partOfSpeech, picture } = hint;
  // A theme that the player chose is already above the game.
  const theme = view.theme ? undefined : hint.theme;
  const fallback = partOfSpeech ? game.partOfSpeech[partOfSpeech] : !theme && !picture && game.noClue;
  if (!clue && !theme && !fallback) return null;
  return (
    <div class={clueClass(clue)}>
      <p>
        {theme && (
          <small>
            {game.labelled(game.theme, "")}
            <span lang={view.language}>{theme}</span>{" "}
          </small>
        )}
        {clue ? <span lang={view.language}>{clue}</span> : fallback}
      </p>
      {clue && <SayButton label={text.hearClue} text={clue} language={view.language} />}
    </div>
  );
}

/** For a player whose page is not in the language of the words. */
export function Translation({ view }: { view: RoundView }): JSX.Element | null {
  const translation = describeTranslation(view, usePage().language);
  return translation ? <p class="translation">{translation}</p> : null;
}
