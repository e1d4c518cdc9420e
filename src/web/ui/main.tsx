import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** The main region. It takes the focus at a new `address`, and whenever the focused control disappears. */
export function Main({ address, children }: { address?: string; children: ComponentChildren }): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const shown = useRef(address);
  const focused = useRef<Node | null>(null);
  const takeFocus = (): void => main.current?.focus({ preventScroll: true });

  useEffect(() => {
    if (shown.current === address) return;
    shown.current = address;
    takeFocus();
    scrollTo(0, 0);
  }, [address]);

  useEffect(() => {
    const observer = new MutationObserver(() => {
      if (focused.current?.isConnected === false && document.activeElement === document.body) takeFocus();
    });
    observer.observe(main.current as HTMLElement, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  function remember({ target }: FocusEvent): void {
    focused.current = target as Node;
  }

  return (
    <main ref={main} tabIndex={-1} onFocusIn={remember}>
      {children}
    </main>
  );
}
