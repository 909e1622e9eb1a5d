import type { ComponentChildren, VNode } from "preact";

interface RequestButtonProps {
  /** The text to show during the request, such as "Closing…", or false when idle. */
  busy: string | false;
  variant?: "primary" | "danger";
  /** Without this, it submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** A button that makes a request. It is never `disabled`, which would drop the focus. */
export function RequestButton({ busy, variant, onClick, children }: RequestButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${variant ?? ""}`}
      aria-busy={busy !== false}
      aria-disabled={busy !== false}
      onClick={() => busy === false && onClick?.()}
    >
      {busy || children}
    </button>
  );
}
