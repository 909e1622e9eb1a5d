import type { ComponentChildren, VNode } from "preact";

/** What is wanted only now and then, folded away. */
export function Drawer({ summary, children }: { summary: string; children: ComponentChildren }): VNode {
  return (
    <details class="drawer">
      <summary>{summary}</summary>
      <div class="stack tight">{children}</div>
    </details>
  );
}
