import "./viewport.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ScrollBox } from "../../ui/scroll-box.tsx";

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
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const base = content.current?.querySelector<HTMLElement>(`.strand > :nth-child(${place})`);
    if (base) content.current?.parentElement?.scrollTo(0, base.offsetTop - base.offsetHeight);
  }, [place]);

  if (length <= MAX_FULL_LENGTH) return children;
  return (
    <ScrollBox class="strand-viewport" label="The whole strand">
      <div ref={content}>{children}</div>
    </ScrollBox>
  );
}
