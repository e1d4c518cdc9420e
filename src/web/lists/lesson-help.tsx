import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { AIDS, type Help, OFFERS, PRESET_HELP, PRESETS, type Preset, presetOf } from "../../core/lesson.js";
import { lessonOf, type SavedList } from "../../storage/saved-lists.js";
import { CLASSROOM_TEXT } from "../../text/classroom.js";
import { useText } from "../context.js";
import { Checkbox, Select } from "../ui/fields.js";
import { Card } from "../ui/sheet.js";
import { Tiles } from "../ui/tiles.js";

const SWITCHES = ["firstLetter", "nudge"] as const;

/** Three presets, and the details under them. They start unfolded when no preset describes them. */
export function LessonHelp({
  list,
  onChange,
}: {
  list: SavedList;
  onChange: (help: Help) => void;
}): JSX.Element {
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
  return (
    <Card title={text.help}>
      <Tiles<Preset | undefined>
        legend={text.purpose}
        kind="presets"
        tiles={tiles}
        value={presetOf(help)}
        onChange={(preset) => preset && onChange(PRESET_HELP[preset])}
      />
      {help.spokenWord === "given" && <VoiceHelp list={list} />}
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
        {SWITCHES.map((name) => (
          <Checkbox
            key={name}
            label={text[name]}
            checked={help[name]}
            onChange={(isOn) => onChange({ ...help, [name]: isOn })}
          />
        ))}
      </details>
    </Card>
  );
}

function VoiceHelp({ list }: { list: SavedList }): JSX.Element {
  const text = useText(CLASSROOM_TEXT);
  const bare = useMemo(() => lessonOf(list).entries.filter(({ clue, picture }) => !clue && !picture), [list]);
  return (
    <p class="aside">
      {text.voiceHelp} {bare.length > 0 && <strong>{text.noStandIn(bare.length)}</strong>}
    </p>
  );
}
