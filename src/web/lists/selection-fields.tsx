import type { JSX } from "preact";
import { LANGUAGES } from "../../core/language.js";
import { MAX_WORD_LENGTH, printable } from "../../core/word.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { type Catalog, sortedByName } from "../../words/catalog.js";
import { LEVELS } from "../../words/files.js";
import type { Selection } from "../../words/selection.js";
import { useText } from "../context.js";
import { SoundTiles } from "../sounds/sound-tiles.js";
import { TaughtFields } from "../sounds/taught-fields.js";
import { Checkbox, Select } from "../ui/fields.js";
import { Card } from "../ui/sheet.js";

const COUNTS = [5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50];
const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** The dictionary's words have no clue. */
const TAUGHT_LEVELS = LEVELS.filter((level) => level !== "dictionary");

interface FieldsProps {
  readonly catalog: Catalog | undefined;
  readonly selection: Selection;
  readonly onSelect: (selection: Selection) => void;
  readonly count: number;
  readonly onCount: (count: number) => void;
  /** How many words fit, once that is known. */
  readonly wordCount: number | undefined;
}

/** Which of the built-in words, and how many. */
export function SelectionFields({
  catalog,
  selection,
  onSelect,
  count,
  onCount,
  wordCount,
}: FieldsProps): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const page = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const modes = useText(MODES_TEXT);
  const lists = useText(TEACHER_TEXT);
  const change = (changes: Partial<Selection>): void => onSelect({ ...selection, ...changes });
  const themes = sortedByName(catalog?.themes ?? [], selection.language).map(
    ({ id, name }) => [id, name] as const,
  );
  // French is taught by its sounds, and English by its letters.
  const isFrench = selection.language === "fr";
  return (
    <Card>
      <div class="fields selection">
        <Select<Selection["level"]>
          label={page.level}
          value={selection.level}
          options={[
            ...TAUGHT_LEVELS.map((level) => [level, game.levels[level]] as const),
            [undefined, text.anyLevel],
          ]}
          onChange={(level) => change({ level })}
        />
        <Select<string | undefined>
          label={game.theme}
          value={selection.theme}
          options={[[undefined, page.allThemes], ...themes]}
          onChange={(theme) => change({ theme })}
        />
        <Select
          label={text.howMany}
          value={count}
          options={COUNTS.map((option) => [option, String(option)] as const)}
          onChange={onCount}
        />
        {!isFrench && (
          <label class="field">
            {text.letters}
            <input
              type="text"
              placeholder={text.lettersExample}
              defaultValue={selection.letters}
              maxLength={MAX_WORD_LENGTH}
              autocapitalize="none"
              spellcheck={false}
              onInput={(event) => change({ letters: printable(event.currentTarget.value) || undefined })}
            />
          </label>
        )}
        <Select<number | undefined>
          label={modes.length}
          value={selection.length}
          options={[
            [undefined, text.anyLength],
            ...LENGTHS.map((length) => [length, text.letterCount(length)] as const),
          ]}
          onChange={(length) => change({ length })}
        />
        <Select
          label={lists.wordLanguage}
          value={selection.language}
          options={LANGUAGES.map((language) => [language, lists.languages[language]] as const)}
          onChange={(language) =>
            change({ language, theme: undefined, letters: undefined, sound: undefined, spellings: undefined })
          }
        />
      </div>
      <Checkbox
        label={text.pictured}
        checked={selection.pictured ?? false}
        onChange={(isOn) => change({ pictured: isOn || undefined })}
      />
      {isFrench && <SoundTiles choice={selection} onChange={change} />}
      {isFrench && <TaughtFields wordCount={wordCount} />}
    </Card>
  );
}
