import type { ComponentChildren, JSX, Ref } from "preact";
import { shieldButton } from "./tap-shield.js";

interface ButtonProps {
  readonly onClick: () => void;
  readonly kind?: "primary" | "danger" | "small";
  /** Unlike `disabled`, this keeps the focus on the button, where a screen reader would lose its place. */
  readonly isOff?: boolean;
  readonly buttonRef?: Ref<HTMLButtonElement>;
  readonly children: ComponentChildren;
}

/** The handlers of a button that acts once for a double tap, and once for Enter held down. */
export function pressedOnce(act: (event: MouseEvent) => void): {
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
} {
  return {
    onClick(event: MouseEvent): void {
      shieldButton(event);
      act(event);
    },
    onKeyDown(event: KeyboardEvent): void {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}

export function Button({ onClick, kind, isOff, buttonRef, children }: ButtonProps): JSX.Element {
  return (
    <button
      ref={buttonRef}
      type="button"
      class={`button ${kind ?? ""}`}
      aria-disabled={isOff || undefined}
      {...(!isOff && pressedOnce(() => onClick()))}
    >
      {children}
    </button>
  );
}
