import "./emblem.css";
import type { VNode } from "preact";

export function Emblem(): VNode {
  return (
    <svg class="castle-emblem" viewBox="0 0 160 100" aria-hidden="true">
      <path fill="var(--brass)" d="M141 12a11 11 0 1 0 10 16 9 9 0 0 1-10-16z" />
      <path fill="var(--base-t)" d="M63 36 79 14V2h14l-4 4 4 4H81v4l16 22z" />
      <path fill="#d5cdb6" d="M46 100V58h7v6h7v-6h7V36h26v22h7v6h7v-6h7v42z" />
      <path
        fill="var(--ivory)"
        d="M24 100V54l-4-5V36h7v6h6v-6h6v6h6v-6h7v13l-4 5v46zM112 100V54l-4-5V36h7v6h6v-6h6v6h6v-6h7v13l-4 5v46z"
      />
      <path
        fill="var(--board)"
        d="M69 100V84a11 11 0 0 1 22 0v16zM33 72v-8a3 3 0 0 1 6 0v8zM121 72v-8a3 3 0 0 1 6 0v8zM77 54v-8a3 3 0 0 1 6 0v8z"
      />
      <path fill="var(--brass)" d="M72 100V84a8 8 0 0 1 16 0v16z" />
    </svg>
  );
}
