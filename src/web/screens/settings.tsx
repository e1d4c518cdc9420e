import type { JSX } from "preact";
import type { Language } from "../../core/language.js";
import { APPEARANCES, type KeyboardLayout, wordLanguageOf } from "../../storage/settings.js";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { PUPIL_TEXT } from "../../text/pupil.js";
import { usePage, useText } from "../context.js";
import { DrawingChoice } from "../drawings/choice.js";
import { VoicePicker } from "../hosting/voice-picker.js";
import { canSpeak } from "../platform/voice.js";
import { Checkbox, Select } from "../ui/fields.js";
import { RuleFields } from "../ui/rule-fields.js";
import { Card, Sheet } from "../ui/sheet.js";

const LANGUAGE_NAMES: [Language, string][] = [
  ["fr", "Français"],
  ["en", "English"],
];
const LAYOUT_NAMES: [KeyboardLayout, string][] = [
  ["abc", "A–Z"],
  ["azerty", "AZERTY"],
  ["qwerty", "QWERTY"],
];

export function SettingsScreen(): JSX.Element {
  const { settings, change, language } = usePage();
  const text = useText(MODES_TEXT);
  const pupil = useText(PUPIL_TEXT);
  return (
    <Sheet title={PAGE_TEXT[language].settings}>
      <p>{text.nextGame}</p>
      <Card title={text.languageAndVoice}>
        <div class="fields">
          <Select
            label={text.language}
            value={language}
            options={LANGUAGE_NAMES}
            onChange={(chosen) => change({ language: chosen })}
          />
          <Select<Language | undefined>
            label={text.wordLanguage}
            value={settings.wordLanguage}
            options={[[undefined, text.sameLanguage], ...LANGUAGE_NAMES]}
            onChange={(wordLanguage) => change({ wordLanguage })}
          />
        </div>
        <VoicePicker language={wordLanguageOf(settings)} />
        {canSpeak(wordLanguageOf(settings)) ? (
          <Checkbox label={text.speaks} checked={settings.speaks} onChange={(speaks) => change({ speaks })} />
        ) : (
          <p class="aside">{text.noVoice}</p>
        )}
      </Card>
      <Card title={text.rules}>
        <div class="fields">
          <RuleFields rules={settings} onChange={change} />
        </div>
      </Card>
      <Card title={text.display}>
        <DrawingChoice value={settings.drawing} onChange={(drawing) => change({ drawing })} />
        <div class="fields">
          <Select
            label={text.appearance}
            value={settings.appearance}
            options={APPEARANCES.map((appearance) => [appearance, text.appearances[appearance]])}
            onChange={(appearance) => change({ appearance })}
          />
          <Select
            label={text.layout}
            value={settings.layout}
            options={LAYOUT_NAMES}
            onChange={(layout) => change({ layout })}
          />
        </div>
        <div>
          <Checkbox
            label={pupil.largeLetters}
            checked={settings.largeLetters ?? false}
            onChange={(largeLetters) => change({ largeLetters })}
          />
          <Checkbox
            label={pupil.lowerCase}
            checked={settings.lowerCase ?? false}
            onChange={(lowerCase) => change({ lowerCase })}
          />
        </div>
      </Card>
    </Sheet>
  );
}
