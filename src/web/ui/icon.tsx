import type { JSX } from "preact";
import { pressedOnce } from "./button.js";

const PATHS = {
  modes: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  statistics: "M5 20v-7M12 20V4M19 20V9",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5L19 7",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4.5 6 0 12",
  music: "M9 18V6l11-2v12M9 18a3 2.5 0 1 1 0-.1M20 16a3 2.5 0 1 1 0-.1",
  muted: "M9 18v-6M12 5.5L20 4v10M9 18a3 2.5 0 1 1 0-.1M4 3l17 18",
  globe: "M3 12a9 9 0 1 0 0-.1H21M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  album: "M4 4h16v16H4zM4 17l5-5 4 4 2-2 5 5M15 9h.1",
  more: "M12 5v14M5 12h14",
  swap: "M5 10a7.5 7.5 0 0 1 14-1M19 4v5h-5M19 14a7.5 7.5 0 0 1-14 1M5 20v-5h5",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  classic: "M7 15l5-12 5 12M9 11h6M5 20h14",
  daily: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  duel: "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20c0-7 12-7 12 0M15 5c4 0 4 6 0 6M17 15c3 0 5 2 5 5",
  god: "M14 2L5 14h6l-1 8 9-12h-6z",
  solve: "M4 8h16v12H4zM12 8V4M9 13v1M15 13v1M10 17h4",
  lists: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`button quiet square button-${icon}`}
      aria-label={label}
      title={label}
      {...pressedOnce(() => onClick())}
    >
      <Icon name={icon} />
    </button>
  );
}
