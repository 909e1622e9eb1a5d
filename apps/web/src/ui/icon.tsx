import type { VNode } from "preact";

/** A decorative drawing on a grid of 48. */
export function LineDrawing({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** Strokes on a grid of 24. */
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.5h.01",
  arrow: "M5 12h14M13 6l6 6-6 6",
  check: "m4.5 12.5 5 5 10-11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "m6 6 12 12M18 6 6 18",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  folder: "M3 5h6l2 3h10v11H3z",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.8.5-1.1 1-1.1 1.8M12 17h.01",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5h.01",
  leave: "M10 4H4v16h6M9 12h11M16 8l4 4-4 4",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside it carry the meaning. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
