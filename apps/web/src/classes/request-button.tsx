import type { VNode } from "preact";
import { Button, type ButtonProps } from "../ui/button.tsx";

interface RequestButtonProps extends Pick<ButtonProps, "variant" | "icon"> {
  label: string;
  /** The text to show during the request, such as "Closing…", or false when idle. */
  busy: string | false;
  /** Without this, it submits its form. */
  onClick?: () => void;
}

/** A button that makes a request. It is never `disabled`, which would drop the focus. */
export function RequestButton({ label, busy, variant, icon, onClick }: RequestButtonProps): VNode {
  return (
    <Button
      type={onClick ? "button" : "submit"}
      variant={variant}
      icon={busy ? undefined : icon}
      label={busy || label}
      aria-busy={busy !== false}
      aria-disabled={busy !== false}
      onClick={() => busy === false && onClick?.()}
    />
  );
}
