import { BUILT_IN_CASTLES } from "@parlor/core/programs/castle";
import type { VNode } from "preact";
import { address, playAddress } from "../../shell/addresses.ts";

const OFFERS = [
  ...BUILT_IN_CASTLES.map(({ name, label, hint }) => ({
    href: playAddress("castle", { castle: name }),
    label,
    hint,
  })),
  {
    href: address("castle/write"),
    label: "Write your own",
    hint: "Check it as you type, and send it as a link",
  },
];

export function MoreCastles(): VNode {
  return (
    <nav class="card stack tight" aria-label="Castles">
      <h2 class="eyebrow">Castles</h2>
      <ul class="stack tight">
        {OFFERS.map(({ href, label, hint }) => (
          <li key={href} class="castle-offer">
            <a href={href}>{label}</a> <span class="hint">{hint}</span>
          </li>
        ))}
      </ul>
    </nav>
  );
}
