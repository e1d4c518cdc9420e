import type { ComponentChildren, JSX } from "preact";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { lastGameAddress } from "./game-address.js";
import { Heading } from "./heading.js";
import "./sheet.css";

interface SheetProps {
  readonly title: string;
  /** Where the way back leads, when not to the game. */
  readonly back?: { readonly href: string; readonly label: string };
  readonly children: ComponentChildren;
}

/** Any screen that is not a game: a way back, a heading, and cards. */
export function Sheet({ title, back, children }: SheetProps): JSX.Element {
  const text = useText(PAGE_TEXT);
  return (
    <div class="sheet">
      <a class="back" href={back?.href ?? lastGameAddress()}>
        {back?.label ?? text.backToGame}
      </a>
      <Heading title={title} />
      {children}
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
