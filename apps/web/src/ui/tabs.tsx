import "./segmented.css";
import type { VNode } from "preact";

interface TabsProps {
  label: string;
  tabs: readonly { label: string; href: string; isCurrent: boolean }[];
}

/** Links to a few neighbouring screens. The present one is marked, and leads nowhere. */
export function Tabs({ label, tabs }: TabsProps): VNode {
  return (
    <nav class="segments" aria-label={label}>
      {tabs.map(({ label, href, isCurrent }) => (
        <a key={label} class="segment" href={isCurrent ? undefined : href} aria-current={isCurrent}>
          {label}
        </a>
      ))}
    </nav>
  );
}
