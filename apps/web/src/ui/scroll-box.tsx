import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface ScrollBoxProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A box that says when it hides some of its content. It is focusable, so that the keyboard can scroll it. */
export function ScrollBox({ label, class: style = "scroller well", children }: ScrollBoxProps): VNode {
  const box = useRef<HTMLElement>(null);
  const [isCut, setCut] = useState(false);
  useLayoutEffect(
    () => setCut(box.current !== null && box.current.scrollHeight > box.current.clientHeight),
    [children],
  );

  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section ref={box} class={style} aria-label={label} tabIndex={0}>
        {children}
      </section>
      {isCut && <p class="hint">↕ Scroll this box to see all of it.</p>}
    </div>
  );
}
