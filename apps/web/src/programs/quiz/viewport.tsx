import "./viewport.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A longer strand would push the keypad off a phone's screen. */
const MAX_FULL_LENGTH = 24;

interface ViewportProps {
  length: number;
  /** The base to keep in sight, from 1. */
  place: number;
  /** An element with the CSS class `strand`. */
  children: ComponentChildren;
}

/** Lets a long strand scroll in a box of its own. */
export function Viewport({ length, place, children }: ViewportProps): ComponentChildren {
  const box = useRef<HTMLElement>(null);
  const [isCut, setCut] = useState(false);

  useLayoutEffect(() => {
    const base = box.current?.querySelector<HTMLElement>(`.strand > :nth-child(${place})`);
    if (base) box.current?.scrollTo(0, base.offsetTop - base.offsetHeight);
  }, [place]);
  useLayoutEffect(
    () => setCut(box.current !== null && box.current.scrollHeight > box.current.clientHeight),
    [children],
  );

  if (length <= MAX_FULL_LENGTH) return children;
  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section ref={box} class="strand-viewport" aria-label="The whole strand" tabIndex={0}>
        {children}
      </section>
      {isCut && <p class="hint">↕ Scroll this box to see all of it.</p>}
    </div>
  );
}
