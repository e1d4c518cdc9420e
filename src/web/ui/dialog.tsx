import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Button } from "./button.js";
import { IconButton } from "./icon.js";
import { TapShield } from "./tap-shield.js";
import { useBackToClose } from "./use-back-to-close.js";
import "./dialog.css";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly fillsScreen?: boolean;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, onClose, fillsScreen, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={fillsScreen ? "fills-screen" : undefined}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={useText(PAGE_TEXT).close} onClick={onClose} />
      </div>
      {children}
      <TapShield />
    </dialog>
  );
}

interface ConfirmProps {
  /** The name of the action. */
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
}

export function ConfirmDialog({
  label,
  question,
  onConfirm,
  onClose,
}: ConfirmProps & { onClose: () => void }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{question}</p>
      <div class="row">
        <Button onClick={onClose}>{text.cancel}</Button>
        <Button kind="danger" onClick={confirm}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton({ kind, ...confirmation }: ConfirmProps & { kind?: "small" }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind={kind} onClick={() => setAsking(true)}>
        {confirmation.label}
      </Button>
      {isAsking && <ConfirmDialog {...confirmation} onClose={() => setAsking(false)} />}
    </>
  );
}
