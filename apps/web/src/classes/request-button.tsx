import type { ComponentChildren, VNode } from "preact";

interface RequestButtonProps {
  /** What it says while its request is under way, as in "Closing…". False when none is. */
  busy: string | false;
  look?: "primary" | "danger";
  /** Without this, it submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** A button that asks something of the server. It is never `disabled`, which would drop the focus. */
export function RequestButton({ busy, look, onClick, children }: RequestButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-busy={busy !== false}
      aria-disabled={busy !== false}
      onClick={() => busy === false && onClick?.()}
    >
      {busy || children}
    </button>
  );
}
