import { type ComponentChildren, options } from "preact";

function typeset(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(typeset);
  return typeof children === "string" ? children.replace(/ (?=[!?:;»%])|(«) /g, "$1\u00a0") : children;
}

/** French puts a space before ! ? : and inside « ». On the page it must never break a line. */
export function keepFrenchSpacing(): void {
  options.vnode = ({ type, props }) => {
    if (typeof type === "string") props.children = typeset(props.children);
  };
}
