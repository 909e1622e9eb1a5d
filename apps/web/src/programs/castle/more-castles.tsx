import type { VNode } from "preact";
import { SHORTCUTS } from "./shortcuts.ts";

export function MoreCastles(): VNode {
  return (
    <nav class="card stack tight" aria-label="Castles">
      <h2 class="eyebrow">Castles</h2>
      <ul class="stack tight">
        {SHORTCUTS.map(({ href, label, hint }) => (
          <li key={href} class="castle-offer">
            <a href={href}>{label}</a> <span class="hint">{hint}</span>
          </li>
        ))}
      </ul>
    </nav>
  );
}
