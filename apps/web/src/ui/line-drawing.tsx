import type { VNode } from "preact";

/** A decorative drawing on a grid of 48. */
export function LineDrawing({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
