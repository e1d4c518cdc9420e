import type { JSX } from "preact";
import { MAX_LIVES, type Rules } from "../../core/rules.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { useText } from "../context.js";
import { Checkbox, Select } from "./fields.js";

export function LivesField({
  lives,
  onChange,
}: {
  lives: number | null;
  onChange: (lives: number | null) => void;
}): JSX.Element {
  const text = useText(MODES_TEXT);
  const counts = Array.from({ length: MAX_LIVES }, (_, index) => [index + 1, String(index + 1)] as const);
  return (
    <Select<number | null>
      label={text.lives}
      value={lives}
      options={[...counts, [null, text.unlimited]]}
      onChange={onChange}
    />
  );
}

export function RuleFields({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Partial<Rules>) => void;
}): JSX.Element {
  return (
    <>
      <LivesField lives={rules.lives} onChange={(lives) => onChange({ lives })} />
      <Checkbox
        label={useText(MODES_TEXT).strictAccents}
        checked={rules.accents === "strict"}
        onChange={(isStrict) => onChange({ accents: isStrict ? "strict" : "fold" })}
      />
    </>
  );
}
