import type { VNode } from "preact";
import { playAddress } from "../../shell/addresses.ts";
import { CopyLink } from "../../ui/copy-link.tsx";

/** A seed and a length are all that decide the strands. */
export function Challenge({ seed, length }: { seed: string; length: number }): VNode {
  const url = location.origin + playAddress("quiz", { length, seed });

  return (
    <details class="drawer">
      <summary>Challenge a friend</summary>
      <div class="stack tight">
        <p class="hint">Whoever opens this link gets the same strands as you, in any order they choose.</p>
        <CopyLink url={url} label="Link to the same strands" />
      </div>
    </details>
  );
}
