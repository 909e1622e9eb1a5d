import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface PageProps {
  title: string;
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  /** One column, as wide as reads well. */
  narrow?: boolean;
  children: ComponentChildren;
}

/** A screen with its heading. */
export function Page({ title, actions, narrow, children }: PageProps): VNode {
  return (
    <div class={narrow ? "page narrow stack" : "page stack"}>
      <div class="page-heading row spread">
        <PageTitle tab={`${title} · Parlor`}>{title}</PageTitle>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** Names the tab, and takes the focus on arrival so that a screen reader says where it now is. */
export function PageTitle({ tab, children }: { tab: string; children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    document.title = tab;
    heading.current?.focus({ preventScroll: true });
  }, [tab]);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
