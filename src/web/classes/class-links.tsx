import type { JSX } from "preact";
import { byName, type Class } from "../../classroom/class.js";
import { TABLE_TEXT } from "../../text/results-table.js";
import { useText } from "../context.js";
import { Icon } from "../ui/icon.js";

export function ClassLinks({ classes }: { classes: readonly Class[] }): JSX.Element | null {
  const text = useText(TABLE_TEXT);
  if (classes.length === 0) return null;
  return (
    <ul class="menu">
      {[...classes].sort(byName).map(({ id, name, pupils }) => (
        <li key={id}>
          <a class="card" href={`#/classes/${id}`}>
            <Icon name="duel" />
            <strong>{name}</strong> <span>{text.pupils(pupils.length)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
