import type { JSX } from "preact";
import type { WordLanguage } from "../../core/language.js";
import { canSpeak, say } from "../platform/voice.js";
import { IconButton } from "./icon.js";

interface SayButtonProps {
  readonly label: string;
  readonly text: string;
  readonly language: WordLanguage;
}

/** A loudspeaker, only where it makes a sound. */
export function SayButton({ label, text, language }: SayButtonProps): JSX.Element | null {
  return canSpeak(language) ? (
    <IconButton icon="sound" label={label} onClick={() => say(text, language)} />
  ) : null;
}
