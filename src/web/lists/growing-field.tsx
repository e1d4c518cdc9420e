import type { JSX } from "preact";

interface GrowingFieldProps {
  readonly class: string;
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly isInvalid?: boolean;
  readonly onInput: (value: string) => void;
  readonly onEnter: () => void;
  readonly onBlur?: () => void;
}

/** A field as tall as its text, which can always be read whole. Shift+Enter starts a new line. */
export function GrowingField({
  label,
  placeholder,
  value,
  isInvalid,
  ...props
}: GrowingFieldProps): JSX.Element {
  function watchEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    props.onEnter();
  }
  return (
    <div class={`growing ${props.class}`} data-text={value}>
      <textarea
        rows={1}
        aria-label={label}
        aria-invalid={isInvalid}
        placeholder={placeholder}
        autocapitalize="none"
        spellcheck={false}
        value={value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
        onKeyDown={watchEnter}
        onBlur={props.onBlur}
      />
    </div>
  );
}
