import "./voice-picker.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WordLanguage } from "../../core/language.js";
import { VOICES_TEXT } from "../../text/voices.js";
import { usePage, useText } from "../context.js";
import { canSpeak, say, voicesOf } from "../platform/voice.js";
import { isOnline } from "../platform/voice-ranking.js";
import { Button } from "../ui/button.js";
import { ConfirmDialog } from "../ui/dialog.js";
import { Select } from "../ui/fields.js";

/** Said by the voice, and so in its language rather than the page's. */
const SAMPLES: Partial<Record<WordLanguage, string>> = {
  fr: "Bonjour ! Je lis les mots : un papillon, une grenouille.",
  en: "Hello! I read the words: a butterfly, a frog.",
};

/** The voices of a language, to try and choose from. Nothing where the device has none. */
export function VoicePicker({ language }: { language: WordLanguage }): JSX.Element | null {
  const { settings, change } = usePage();
  const text = useText(VOICES_TEXT);
  const [asked, setAsked] = useState<string | undefined>(undefined);
  const voices = voicesOf(language);
  if (voices.length === 0) return null;
  const best = voices.find((voice) => !isOnline(voice));
  const chosen = voices.find(({ name }) => name === settings.voices?.[language]);
  const listen = (): void => say(SAMPLES[language] ?? "1, 2, 3, 4, 5.", language);

  function choose(name: string | undefined): void {
    // An empty name is no voice's, and so leaves the choice to the page.
    change({ voices: { [language]: name ?? "" } });
    listen();
  }

  function pick(name: string | undefined): void {
    if (voices.some((voice) => voice.name === name && isOnline(voice))) setAsked(name);
    else choose(name);
  }

  return (
    <div class="voice-picker">
      <Select<string | undefined>
        label={text.voice}
        value={asked ?? chosen?.name}
        options={[
          [undefined, best ? text.automatic(best.name) : text.none],
          ...voices.map(
            (voice) => [voice.name, isOnline(voice) ? text.online(voice.name) : voice.name] as const,
          ),
        ]}
        onChange={pick}
      />
      <Button isOff={!canSpeak(language)} onClick={listen}>
        {text.listen}
      </Button>
      {asked && (
        <ConfirmDialog
          label={text.useOnline}
          question={text.onlineWarning}
          onConfirm={() => choose(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}
