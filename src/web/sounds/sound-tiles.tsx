import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SOUND_CHOICE_TEXT } from "../../text/sound-choice.js";
import type { SoundFilter } from "../../words/sounds/choose.js";
import { SOUND_PACK, SOUNDS, type Sound, soundOf } from "../../words/sounds/sounds.js";
import { useText } from "../context.js";
import { Emoji } from "../ui/emoji.js";
import { Checkbox } from "../ui/fields.js";
import { Tiles } from "../ui/tiles.js";
import "./sounds.css";

/** With the tile for no sound and the one that unfolds the rest, they fill three rows of four or two of six. */
const FEATURED_SOUNDS = 10;

type SoundChoice = Pick<SoundFilter, "sound" | "spellings">;

interface SoundProps {
  readonly choice: SoundChoice;
  readonly onChange: (choice: SoundChoice) => void;
}

function tileOf({ id, spellings, keyWord, picture }: Sound): {
  value: string;
  label: JSX.Element;
  picture: JSX.Element;
} {
  return {
    value: id,
    picture: <Emoji picture={picture} pack={SOUND_PACK} />,
    label: (
      <span lang="fr">
        <b>[{id}]</b> <span>{keyWord}</span> <small>{spellings.join(", ")}</small>
      </span>
    ),
  };
}

/** The sound of the week, and which of its spellings to keep. */
export function SoundTiles({ choice, onChange }: SoundProps): JSX.Element {
  const text = useText(SOUND_CHOICE_TEXT);
  const sound = soundOf(choice.sound);
  const featured = SOUNDS.slice(0, FEATURED_SOUNDS);
  const [showsAll, setShowsAll] = useState(sound !== undefined && !featured.includes(sound));
  const all = sound?.spellings ?? [];
  const kept = choice.spellings ?? all;

  function keep(spelling: string, isKept: boolean): void {
    const spellings = all.filter((each) => (each === spelling ? isKept : kept.includes(each)));
    onChange({ sound: choice.sound, spellings: spellings.length < all.length ? spellings : undefined });
  }

  return (
    <>
      <Tiles<string | undefined>
        legend={text.sound}
        kind="sounds"
        tiles={[{ value: undefined, label: text.anySound }, ...(showsAll ? SOUNDS : featured).map(tileOf)]}
        value={choice.sound}
        onChange={(id) => onChange({ sound: id, spellings: undefined })}
      >
        {(!sound || featured.includes(sound)) && (
          <button
            type="button"
            class="tile more"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? text.fewerSounds : text.moreSounds}
          </button>
        )}
      </Tiles>
      {all.length > 1 && (
        <fieldset class="spellings">
          <legend>{text.spellings}</legend>
          {all.map((spelling) => (
            <Checkbox
              key={spelling}
              label={spelling}
              checked={kept.includes(spelling)}
              onChange={(isKept) => keep(spelling, isKept)}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
