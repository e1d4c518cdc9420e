import type { ComponentChildren, JSX, Ref } from "preact";

interface ButtonProps {
  readonly onClick: () => void;
  readonly kind?: "primary" | "danger" | "small";
  /** Unlike `disabled`, this keeps the focus on the button, where a screen reader would lose its place. */
  readonly isOff?: boolean;
  readonly buttonRef?: Ref<HTMLButtonElement>;
  readonly children: ComponentChildren;
}

export function Button({ onClick, kind, isOff, buttonRef, children }: ButtonProps): JSX.Element {
  return (
    <button
      ref={buttonRef}
      type="button"
      class={`button ${kind ?? ""}`}
      aria-disabled={isOff || undefined}
      onClick={isOff ? undefined : onClick}
    >
      {children}
    </button>
  );
}
