import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./tiles.css";

interface Tile<Value> {
  readonly value: Value;
  readonly label: ComponentChildren;
  readonly picture?: ComponentChildren;
}

interface TilesProps<Value> {
  readonly legend: string;
  /** Names the layout for the style sheet. */
  readonly kind: string;
  readonly tiles: readonly Tile<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Comes after the last tile. */
  readonly children?: ComponentChildren;
}

/** One choice among a few, all in view. Each tile is a radio button. */
export function Tiles<Value>({
  legend,
  kind,
  tiles,
  value,
  onChange,
  children,
}: TilesProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={`tiles ${kind}`}>
        {tiles.map((tile) => (
          <label key={String(tile.value)} class={tile.value === value ? "tile chosen" : "tile"}>
            <input
              type="radio"
              name={name}
              checked={tile.value === value}
              onChange={() => onChange(tile.value)}
            />
            {tile.picture}
            <span>{tile.label}</span>
          </label>
        ))}
        {children}
      </div>
    </fieldset>
  );
}
