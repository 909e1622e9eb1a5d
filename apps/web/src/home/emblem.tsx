import type { ComponentType, VNode } from "preact";

const emblems = import.meta.glob<ComponentType>("../programs/*/emblem.tsx", {
  eager: true,
  import: "Emblem",
});

/** A program's picture. One that has none of its own gets its initial. */
export function Emblem({ program, title }: { program: string; title: string }): VNode {
  const Picture = emblems[`../programs/${program}/emblem.tsx`];
  return (
    <div class="emblem" aria-hidden="true">
      {Picture ? <Picture /> : Array.from(title)[0]}
    </div>
  );
}
