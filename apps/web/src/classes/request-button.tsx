import type { ComponentChildren, VNode } from "preact";

interface RequestButtonProps {
  /** What it says while its request is under way, as in "Closing…". False when none is. */
  busy: string | false;
  variant?: "primary" | "danger";
  /** Without this, it submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** A button that asks something of the server. It is never `disabled`, which would drop the focus. */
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
