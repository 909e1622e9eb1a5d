import "./segmented.css";
import type { VNode } from "preact";

interface TabsProps {
  label: string;
  tabs: readonly { label: string; href: string; isCurrent: boolean }[];
}

/** Links to related screens. The current one is marked, and is not a link. */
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
