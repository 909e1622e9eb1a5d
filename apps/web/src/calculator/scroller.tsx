import type { ComponentChildren, VNode } from "preact";

/** A scrolling box. It is focusable, so that the keyboard can scroll it. */
export function Scroller(props: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: WCAG asks that a scrolling region be focusable.
    <section class="scroller well" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
