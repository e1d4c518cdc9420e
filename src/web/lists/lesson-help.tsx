import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { chosenEntries, type List } from "../../classroom/list.js";
import { articlesOf } from "../../core/articles.js";
import { AIDS, type Help, OFFERS, PRESET_HELP, PRESETS, type Preset, presetOf } from "../../core/lesson.js";
import type { Entry } from "../../core/word.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { useText } from "../context.js";
import { Checkbox, Select } from "../ui/fields.js";
import { Card } from "../ui/sheet.js";
import { Tiles } from "../ui/tiles.js";

const SWITCHES = ["firstLetter", "nudge", "write"] as const;

/** Three presets, and the details under them. They start unfolded when no preset describes them. */
export function LessonHelp({ list, onChange }: { list: List; onChange: (help: Help) => void }): JSX.Element {
  const { help } = list.options;
  const text = useText(CLASSROOM_TEXT);
  const [startsUnfolded] = useState(presetOf(help) === undefined);
  const tiles = PRESETS.map((value) => ({
    value,
    label: (
      <>
        <strong>{text.presets[value].name}</strong> {text.presets[value].about}
      </>
    ),
  }));
  const checkbox = (name: (typeof SWITCHES)[number] | "article"): JSX.Element => (
    <Checkbox
      key={name}
      label={text[name]}
      checked={help[name] ?? false}
      onChange={(isOn) => onChange({ ...help, [name]: isOn })}
    />
  );
  return (
    <Card title={text.help}>
      <Tiles<Preset | undefined>
        legend={text.purpose}
        kind="presets"
        tiles={tiles}
        value={presetOf(help)}
        onChange={(preset) => preset && onChange(PRESET_HELP[preset])}
      />
      {help.write && checkbox("article")}
      <Lacks list={list} />
      <details open={startsUnfolded}>
        <summary>{text.helpDetails}</summary>
        <div class="fields">
          {AIDS.map((aid) => (
            <Select
              key={aid}
              label={text.aids[aid]}
              value={help[aid]}
              options={OFFERS.map((offer) => [offer, text.offers[offer]] as const)}
              onChange={(offer) => onChange({ ...help, [aid]: offer })}
            />
          ))}
        </div>
        {SWITCHES.map(checkbox)}
        <p class="aside">{text.writeHelp}</p>
      </details>
    </Card>
  );
}

/** What the chosen words lack for this help to work. */
function Lacks({ list }: { list: List }): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const { help } = list.options;
  const entries = useMemo(() => chosenEntries(list), [list]);
  const count = (lacks: (entry: Entry) => boolean): number => entries.filter(lacks).length;
  const isSpoken = help.spokenWord === "given";
  const bare = isSpoken ? count(({ clue, picture }) => !clue && !picture) : 0;
  const unprompted = help.write
    ? count((entry) => AIDS.every((aid) => help[aid] === "never" || (aid !== "spokenWord" && !entry[aid])))
    : 0;
  const articleless = help.write && help.article ? count((entry) => articlesOf(entry).length === 0) : 0;
  return (
    <>
      {isSpoken && (
        <p class="aside">
          {text.voiceHelp} {bare > 0 && <strong>{text.noStandIn(bare)}</strong>}
        </p>
      )}
      {unprompted > 0 && <p class="hint">{text.noPrompt(unprompted)}</p>}
      {articleless > 0 && <p class="aside">{text.noArticle(articleless)}</p>}
    </>
  );
}
