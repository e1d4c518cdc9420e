import type { JSX } from "preact";

export function QrCode({ rows, label }: { rows: readonly boolean[][]; label: string }): JSX.Element {
  const modules = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="white" />
      <path d={modules.join("")} fill="black" />
    </svg>
  );
}
