import type { JSX } from "preact";
import type { Language } from "../../core/language.js";
import { APPEARANCES, type Layout } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { loadCatalog, type Theme } from "../../words/catalog.js";
import { LEVELS, type Level } from "../../words/files.js";
import { usePage, useText } from "../context.js";
import { DrawingChoice } from "../drawings/choice.js";
import { readWordFile } from "../platform/files.js";
import { Select } from "../ui/fields.js";
import { RuleFields } from "../ui/rule-fields.js";
import { Card, Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useLoaded } from "../ui/use-task.js";

const LANGUAGE_NAMES: [Language, string][] = [
  ["fr", "Français"],
  ["en", "English"],
];
const LAYOUT_NAMES: [Layout, string][] = [
  ["abc", "A–Z"],
  ["azerty", "AZERTY"],
  ["qwerty", "QWERTY"],
];

export function SettingsScreen(): JSX.Element {
  const { settings, change, language } = usePage();
  const text = useText(MODES_TEXT);
  const game = useText(GAME_TEXT);
  const [catalog, task] = useLoaded(() => loadCatalog(readWordFile, language), [language]);

  /** Only themes that have words at this level are on offer. */
  const themesAt = (level: Level): Theme[] =>
    (catalog?.themes ?? [])
      .filter(({ counts }) => level !== "dictionary" && counts[level] > 0)
      .sort((first, second) => first.name.localeCompare(second.name, language));

  return (
    <Sheet title={PAGE_TEXT[language].settings}>
      <p>{text.nextGame}</p>
      <TaskStatus task={task} />
      <Card title={text.words}>
        <div class="fields">
          <Select
            label={text.language}
            value={language}
            options={LANGUAGE_NAMES}
            onChange={(chosen) => change({ language: chosen, theme: undefined })}
          />
          <Select
            label={PAGE_TEXT[language].level}
            value={settings.level}
            options={LEVELS.map((level) => [level, game.levels[level]])}
            onChange={(level) =>
              change({ level, theme: themesAt(level).find(({ id }) => id === settings.theme)?.id })
            }
          />
          <Select<string | undefined>
            label={game.theme}
            value={settings.theme}
            options={[
              [undefined, text.allThemes],
              ...themesAt(settings.level).map(({ id, name }) => [id, name] as const),
            ]}
            onChange={(theme) => change({ theme })}
          />
        </div>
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
      </Card>
    </Sheet>
  );
}
