import type { JSX } from "preact";
import type { LessonOptions } from "../../core/lesson.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { useText } from "../context.js";
import { DrawingChoice } from "../drawings/choice.js";
import { Checkbox } from "../ui/fields.js";
import { RuleFields } from "../ui/rule-fields.js";
import { Card } from "../ui/sheet.js";

const SWITCHES = ["shuffled", "lowerCase"] as const;

interface LessonRulesProps {
  readonly options: LessonOptions;
  readonly onChange: (changes: Partial<LessonOptions>) => void;
}

/** What a teacher decides for a list. */
export function LessonRules({ options, onChange }: LessonRulesProps): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const modes = useText(MODES_TEXT);
  return (
    <Card title={modes.rules}>
      <div class="fields">
        <RuleFields rules={options} onChange={onChange} />
      </div>
      <div class="fields">
        {SWITCHES.map((option) => (
          <Checkbox
            key={option}
            label={text[option]}
            checked={options[option]}
            onChange={(isOn) => onChange({ [option]: isOn })}
          />
        ))}
      </div>
      <DrawingChoice value={options.drawing} onChange={(drawing) => onChange({ drawing })} />
    </Card>
  );
}
