import "./classes.css";
import type { ComponentChildren, VNode } from "preact";

interface LinkListProps {
  heading: string;
  rows: { href: string; title: string; details: ComponentChildren; before?: ComponentChildren }[];
  children?: ComponentChildren;
}

/** Links to the classes or homework that this browser keeps. */
export function LinkList({ heading, rows, children }: LinkListProps): VNode | null {
  if (rows.length === 0) return null;
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{heading}</h2>
      <ul class="stack tight">
        {rows.map(({ href, title, details, before }) => (
          <li key={href} class="field-row">
            {before}
            <a class="kept-class" href={href}>
              <strong>{title}</strong> <span class="hint">{details}</span>
            </a>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
