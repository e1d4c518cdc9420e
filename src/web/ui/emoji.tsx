import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WordFileName } from "../../words/files.js";
import { loadPicture } from "../../words/pictures.js";
import { readWordFile } from "../platform/files.js";
import "./emoji.css";

interface EmojiProps {
  readonly picture: string;
  /** What a screen reader says. Without it, the picture is decoration. */
  readonly label?: string;
  /** A pack to look in before its usual ones. */
  readonly pack?: WordFileName;
}

/**
 * An emoji as OpenMoji draws it, in a square as tall as the font. Nothing in the markup tells which it is,
 * unless there is no drawing and the system's glyph stands in.
 */
export function Emoji({ picture, label, pack }: EmojiProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ picture: string; svg?: string } | undefined>(undefined);

  useEffect(() => {
    let isCurrent = true;
    void loadPicture(readWordFile, picture, pack).then((svg) => isCurrent && setLoaded({ picture, svg }));
    return () => {
      isCurrent = false;
    };
  }, [picture]);

  const drawing = loaded?.svg ? (
    <img src={`data:image/svg+xml,${encodeURIComponent(loaded.svg)}`} alt="" />
  ) : (
    picture
  );
  return (
    <span class="emoji" role="img" aria-label={label} aria-hidden={!label}>
      {loaded?.picture === picture && drawing}
    </span>
  );
}
