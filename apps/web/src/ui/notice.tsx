import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

const ICONS = { info: "info", good: "check", warning: "alert", error: "alert" } as const;

interface NoticeProps {
  tone: keyof typeof ICONS;
  id?: string;
  children: ComponentChildren;
}

/** A short message. A screen reader announces warnings and errors as they appear. */
export function Notice({ tone, id, children }: NoticeProps): VNode {
  return (
    <div id={id} class={`notice ${tone}`} role={ICONS[tone] === "alert" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
