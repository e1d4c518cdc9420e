import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { hasBuiltInWords } from "../../core/language.js";
import type { Hint, RoundView } from "../../session/view.js";
import { describeLoss } from "../../text/describe.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { withDeterminer } from "../../words/determiner.js";
import type { WordEntry } from "../../words/levels.js";
import { usePage, useText } from "../context.js";
import { SayButton } from "../ui/say-button.js";
import type { Moves } from "./use-moves.js";

/** A clue longer than any of ours is set smaller, to leave room for the keys. */
const LONG_CLUE = 100;

export function isLongClue(clue: string = ""): boolean {
  return clue.length > LONG_CLUE;
}

function clueClass(clue?: string): string {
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

interface EndProps {
  readonly view: RoundView;
  readonly entry: WordEntry;
  readonly score?: number;
}

/** The word as it is spelled, with its article and its clue, so that the player learns it. */
export function EndMessages({ view, entry, score }: EndProps): JSX.Element {
  const { language } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const word = withDeterminer(entry);
  const isWon = view.status === "won";
  const remarks = [
    !isWon && describeLoss(view, language),
    score ? (isWon ? game.score : game.finalScore)(score) : undefined,
    isWon && view.helped && (score ? `(${text.helped})` : text.wonWithHelp),
  ].filter(Boolean);
  return (
    <>
      <div class={clueClass(entry.clue)}>
        <p lang={view.language}>
          <strong>{word}</strong>
          {entry.clue &&
            GAME_TEXT[hasBuiltInWords(view.language) ? view.language : language].labelled("", entry.clue)}
        </p>
        <SayButton label={text.hearWord} text={word} language={view.language} />
      </div>
      {remarks.length > 0 && (
        <p class="score">{remarks.map((remark) => [<span key={remark}>{remark}</span>, " "])}</p>
      )}
    </>
  );
}
