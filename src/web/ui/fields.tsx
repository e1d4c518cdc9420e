import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { pressedOnce } from "./button.js";

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  const choose = (index: number): void => onChange(options[index]?.[0] as Value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value ?? "")}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([option, name]) => (
          <option key={String(option)} value={String(option ?? "")}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly type?: "text" | "password";
  readonly maxLength?: number;
  readonly isLabelHidden?: boolean;
}

/** With no help from the browser, which would give words away or correct them. */
export function TextField({
  label,
  value,
  onInput,
  type = "text",
  maxLength,
  isLabelHidden,
}: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{label}</span>
      <input
        type={type as "text"}
        value={value}
        maxLength={maxLength}
        placeholder={isLabelHidden ? label : undefined}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFile: (file: File, ...others: File[]) => void;
}

export function FileButton({ label, multiple, onFile }: FileButtonProps): JSX.Element {
  function take(input: HTMLInputElement): void {
    const [file, ...others] = input.files ?? [];
    // Emptied, so that choosing the same file again counts as a change.
    input.value = "";
    if (file) onFile(file, ...others);
  }
  return (
    <label class="button">
      {label}
      <input
        type="file"
        multiple={multiple}
        class="visually-hidden"
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

interface FormProps {
  readonly class: string;
  readonly submit: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
  /** Other buttons, beside the one that submits. */
  readonly actions?: ComponentChildren;
}

export function Form({ class: className, submit, onSubmit, children, actions }: FormProps): JSX.Element {
  // Enter in a field also clicks the button. A platform's frame may forbid submitting, but not that.
  function handle(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class={className} onSubmit={handle}>
      {children}
      <div class="row">
        <button type="submit" class="button primary" {...pressedOnce(handle)}>
          {submit}
        </button>
        {actions}
      </div>
    </form>
  );
}

export function Problem({ children }: { children?: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}
