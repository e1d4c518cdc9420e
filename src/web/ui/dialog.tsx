import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { Button } from "./button.js";
import { IconButton } from "./icon.js";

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
    </dialog>
  );
}

interface ConfirmProps {
  readonly label: string;
  readonly question: string;
  readonly kind?: "small";
  readonly onConfirm: () => void;
}

/** A button that asks before it acts. */
export function ConfirmButton({ label, question, kind, onConfirm }: ConfirmProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <>
      <Button kind={kind} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={label} onClose={close}>
          <p>{question}</p>
          <div class="row">
            <Button onClick={close}>{text.cancel}</Button>
            <Button kind="danger" onClick={confirm}>
              {label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
