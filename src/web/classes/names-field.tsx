import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pupil } from "../../classroom/class.js";
import { MAX_PUPILS, readNames } from "../../classroom/names.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { usePage, useText } from "../context.js";

export interface NamesField {
  readonly field: JSX.Element;
  /** Why the names cannot be taken as they are. */
  readonly problem?: string;
  makePupils(): Pupil[];
  clear(): void;
}

/** A box for first names, which shows how it has read them before anything is saved. */
export function useNamesField(label: string, taken: readonly string[] = []): NamesField {
  const { randomId } = usePage().services;
  const text = useText(CLASSES_TEXT);
  const { pupils } = useText(TABLE_TEXT);
  const [pasted, setPasted] = useState("");
  const { names, problem } = readNames(pasted, taken);
  const field = (
    <>
      <label class="field">
        {label}
        <textarea
          rows={taken.length > 0 ? 2 : 6}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {names.length > 0 && names.length <= MAX_PUPILS && (
        <p class="aside">
          <strong>{pupils(names.length)}</strong> · {names.join(" · ")}
        </p>
      )}
    </>
  );
  const refusal = problem && text.namesProblem[problem.kind](problem.name ?? String(MAX_PUPILS));
  return {
    field,
    problem: names.length === 0 ? text.namesMissing : refusal,
    makePupils: () => names.map((name) => ({ id: randomId(), name, otherNames: [] })),
    clear: () => setPasted(""),
  };
}
