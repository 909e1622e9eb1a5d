import type { ButtonHTMLAttributes, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps extends ButtonHTMLAttributes {
  variant?: "primary" | "danger" | "quiet" | undefined;
  icon?: IconName | undefined;
  /** Plain words. Anything richer goes in the children. */
  label?: string;
}

export function Button({ variant, icon, label, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${variant ?? ""}`} {...rest}>
      {icon && <Icon name={icon} />}
      {label ?? children}
    </button>
  );
}
