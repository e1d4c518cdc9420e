import type { Language } from "../core/language.js";
import type { SoundFilter } from "../words/sounds/choose.js";
import { lastStepOf } from "../words/sounds/progression.js";
import { SOUNDS_TEXT } from "./sounds.js";

/** Tells apart the lists of a year: « Le son [o] : au, eau », « Mots à déchiffrer jusqu'à ch · Animaux ». */
export function titleBySound(
  { sound, spellings, taught = [] }: SoundFilter,
  language: Language,
  theme?: string,
): string {
  const text = SOUNDS_TEXT[language];
  const title = sound ? text.soundTitle(sound) : text.decodableTitle(lastStepOf(taught)?.[0] ?? "");
  return [spellings ? text.withSpellings(title, spellings.join(", ")) : title, theme]
    .filter(Boolean)
    .join(" · ");
}
