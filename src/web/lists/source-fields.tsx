import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Choices } from "../../lists/choices.js";
import { signatureOf } from "../../lists/formats/signature.js";
import { LAYOUTS } from "../../lists/sheet.js";
import { LIST_TEXT } from "../../text/lists.js";
import { ENCODINGS, READING_TEXT } from "../../text/page-reading.js";
import { useText } from "../context.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Select, TextField } from "../ui/fields.js";
import type { Understood } from "./reader.js";

const SEPARATORS = [";", ",", "\t", ":", "=", " - ", "|", "/", " "];
const OTHER = "other";
const HEADER_LINES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const MAX_SEPARATOR_LENGTH = 10;

interface FieldsProps {
  readonly understood: Understood;
  readonly onChange: (changes: Partial<Choices>) => void;
}

/** The menus that overrule what was guessed about a file. Each shows only where it has a meaning. */
export function SourceFields({
  understood: { input, choices, reading },
  onChange,
}: FieldsProps): JSX.Element {
  const text = useText(READING_TEXT);
  const lists = useText(LIST_TEXT);
  const isTextFile = typeof input !== "string" && signatureOf(input) === undefined;
  const hasSeparator = (isTextFile || typeof input === "string") && (reading.hasLayout || reading.separator);
  const separatorName = (separator: string): string => text.separators.get(separator) ?? separator;
  const headerName = (line: number | undefined): string => (line ? text.line(line) : text.noHeader);
  /** Without a choice, the menu says what was found. */
  const automatic = (chosen: unknown, found?: string): readonly [undefined, string] => [
    undefined,
    chosen === undefined && found ? text.found(found) : text.automatic,
  ];
  /** The columns are about to change, so the roles given to them no longer hold. */
  const reshape = (changes: Partial<Choices>): void => onChange({ ...changes, roles: undefined });
  const separators = [...new Set([...SEPARATORS, choices.separator ?? ";"])];
  const [typed, setTyped] = useState<string | undefined>(undefined);

  function takeTyped(): void {
    setTyped(undefined);
    if (typed) reshape({ separator: typed });
  }

  return (
    <div class="fields source-fields">
      {hasSeparator && (
        <Select<string | undefined>
          label={text.separator}
          value={choices.separator}
          options={[
            automatic(choices.separator, reading.separator && separatorName(reading.separator)),
            ...separators.map((separator) => [separator, separatorName(separator)] as const),
            [OTHER, text.otherSeparator],
          ]}
          onChange={(separator) => (separator === OTHER ? setTyped("") : reshape({ separator }))}
        />
      )}
      {isTextFile && (
        <Select<string | undefined>
          label={text.encoding}
          value={choices.encoding}
          options={[automatic(undefined), ...ENCODINGS.map((name) => [name, text.encodings[name]] as const)]}
          onChange={(encoding) => onChange({ encoding })}
        />
      )}
      {reading.hasLayout && (
        <>
          <Select<Choices["header"]>
            label={text.header}
            value={choices.header}
            options={[
              automatic(choices.header, reading.headerLine ? headerName(reading.headerLine) : ""),
              ["none", text.noHeader],
              ...HEADER_LINES.map((line) => [line, headerName(line)] as const),
            ]}
            onChange={(header) => reshape({ header })}
          />
          <Select<Choices["layout"]>
            label={text.layout}
            value={choices.layout}
            options={[
              automatic(undefined),
              ...LAYOUTS.map((layout) => [layout, lists.layout[layout]] as const),
            ]}
            onChange={(layout) => reshape({ layout })}
          />
        </>
      )}
      {typed !== undefined && (
        <Dialog title={text.separator} onClose={() => setTyped(undefined)}>
          <Form class="guess" submit={text.reread} onSubmit={takeTyped}>
            <TextField
              label={text.separator}
              isLabelHidden
              value={typed}
              maxLength={MAX_SEPARATOR_LENGTH}
              onInput={setTyped}
            />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
